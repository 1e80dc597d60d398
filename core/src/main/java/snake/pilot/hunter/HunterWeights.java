package snake.pilot.hunter;

/** An early and a late weight for each {@link Evaluation.Feature}, as {@code benchmarks/tune-hunter} prints them. */
final class HunterWeights {
    static final int[] BATTLESNAKE = {
        88, -242, // ROOM
        -407, 1791, // SHARE
        77, 7, // PATH
        -96, 114, // NEAR_ROOM
        -148, -535, // RIM_ROOM
        -33, 115, // SAFE_ROOM
        -15, -58, // TAIL_ROOM
        -8, -1, // FOLLOWS_A_TAIL
        -587, -546, // SHUT_IN
        -650, -313, // CRAMPED
        122, 37, // FOOD
        130, 122, // FOOD_NEARNESS
        63, 163, // LONGER
        477, 413, // SMALL_LEAD
        563, -129, // LEAD
        201, 264, // LONGER_WHEN_FED
        -17, -168, // HUNGER
        -1004, -8, // FAMINE
        46, 34, // REMOTENESS
        -94, 204, // ON_THE_RIM
        -60, -397, // IN_DANGER
        80, -117, // THREAT
    };
    static final int[] PLAIN = {
        200, 200, 100, 100, 100, 100, 50, 50, -50, -50, 100, 100, 50, 50, 100, 100, -400, -400, -300, -300, 200, 200,
        150, 150, 300, 300, 300, 300, 100, 100, 100, 100, -50, -50, -300, -300, -50, -50, -50, -50, -100, -100, 50, 50
    };

    private HunterWeights() {}
}
