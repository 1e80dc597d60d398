package snake.pilot.hunter;

/** A sum over the differences between the two sides' {@link Features}. It counts a fixed cost for each further rival. */
final class SumEvaluation implements Evaluation {
    /** The phase at which the late weights alone count: the snakes cover half the floor. */
    static final int LATE = 64;

    private static final int RIVAL = 1500;

    /** Of the latest position. */
    int phase;

    private final Features features;
    private final int[] weights;

    /** {@code weights} has an early and a late one for each feature. */
    SumEvaluation(Features features, int[] weights) {
        this.features = features;
        this.weights = weights;
    }

    @Override
    public int of(SearchBoard board) {
        int rival = 1;
        while (!board.lives(rival)) {
            rival++;
        }
        features.measure(board, rival);
        phase = Math.min(LATE, 2 * LATE * (board.length(0) + board.length(rival)) / board.ground.graph.floor);
        int early = 0;
        int late = 0;
        for (int i = 0; i < Features.COUNT; i++) {
            early += weights[2 * i] * difference(i);
            late += weights[2 * i + 1] * difference(i);
        }
        return (early * (LATE - phase) + late * phase) / (LATE * 16) - RIVAL * (board.rivalsAlive() - 1);
    }

    /** Of the latest position. */
    int difference(int feature) {
        return features.own[feature] - features.rivals[feature];
    }
}
