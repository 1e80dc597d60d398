package snake.pilot.hunter;

/** An early and a late weight for each {@link Evaluation.Feature}, as {@code benchmarks/tune-hunter} prints them. */
final class HunterWeights {
    static final int[] BATTLESNAKE = {
        200, 200, 100, 100, 100, 100, 50, 50, -50, -50, 100, 100, 50, 50, 100, 100, -400, -400, -300, -300, 200, 200,
        150, 150, 300, 300, 300, 300, 100, 100, 100, 100, -50, -50, -300, -300, -50, -50, -50, -50, -100, -100, 50, 50
    };
    static final int[] PLAIN = {
        200, 200, 100, 100, 100, 100, 50, 50, -50, -50, 100, 100, 50, 50, 100, 100, -400, -400, -300, -300, 200, 200,
        150, 150, 300, 300, 300, 300, 100, 100, 100, 100, -50, -50, -300, -300, -50, -50, -50, -50, -100, -100, 50, 50
    };

    private HunterWeights() {}
}
