package snake.pilot.hunter;

/**
 * Judges a Battlesnake position with several rivals, by a network with one hidden layer. A sum would not do: a lead over one
 * rival is worth little while another is longer, and a longer head matters only when it is near.
 */
final class CrowdEvaluation implements Evaluation {
    static final int HIDDEN = 24;
    /** A hidden unit's weights: one for each input, its bias, and its weight in the result. */
    static final int ROW = CrowdInputs.COUNT + 2;
    /** What stands for 1 among the weights. */
    static final int ONE = 128;

    /** The network rates food within reach almost as highly as food eaten. Without this, the hunter keeps putting meals off. */
    private static final int MEAL = 350;
    /** The weights are fitted among equals, but the hunter wins more than its share of duels. */
    private static final int LAST_TWO = 600;

    private final CrowdInputs inputs;
    private final Evaluation duel;
    /** By input and then by unit. */
    private final int[][] columns = new int[ROW][HIDDEN];
    /** The latest inputs, and the units' sums for them. The next position is much alike, so only the changes are added. */
    private final int[] latest = new int[CrowdInputs.COUNT];

    private final int[] sums = new int[HIDDEN];

    /** {@code weights} has a row for each hidden unit. {@code duel} judges the positions in which one rival is left. */
    CrowdEvaluation(CrowdInputs inputs, int[] weights, Evaluation duel) {
        this.inputs = inputs;
        this.duel = duel;
        for (int i = 0; i < weights.length; i++) {
            columns[i % ROW][i / ROW] = weights[i];
        }
        accumulate(columns[ROW - 2], CrowdInputs.ONE);
    }

    /** The network knows only games with health and food. */
    static boolean fits(Ground ground) {
        return ground.battlesnake && !ground.constricts;
    }

    @Override
    public int of(SearchBoard board) {
        if (board.snakes == 2) {
            return duel.of(board);
        }
        return MEAL * board.meals() + (board.rivalsAlive() == 1 ? LAST_TWO + duel.of(board) : judge(inputs.of(board)));
    }

    private int judge(int[] values) {
        for (int input = 0; input < values.length; input++) {
            if (values[input] != latest[input]) {
                accumulate(columns[input], values[input] - latest[input]);
                latest[input] = values[input];
            }
        }
        int[] outputs = columns[ROW - 1];
        int total = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            total += outputs[unit] * (Math.max(0, sums[unit]) / CrowdInputs.ONE);
        }
        return total / (ONE * ONE / 1024);
    }

    private void accumulate(int[] column, int value) {
        for (int unit = 0; unit < HIDDEN; unit++) {
            sums[unit] += column[unit] * value;
        }
    }
}
