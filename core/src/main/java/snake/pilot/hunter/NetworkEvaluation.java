package snake.pilot.hunter;

/**
 * Judges a Battlesnake position by a network with one hidden layer. A sum would not do: a lead over one rival is worth little
 * while another is longer, and a hazard matters only to a snake that is short of health.
 */
final class NetworkEvaluation implements Evaluation {
    static final int HIDDEN = 40;
    /** A hidden unit has a weight for each input, then its bias, and then its weight in each {@link #output}. */
    static final int BIAS = NetworkInputs.COUNT;

    static final int ROW = BIAS + 4;
    /** What stands for 1 among the weights. */
    static final int ONE = 128;

    /** The network rates food within reach almost as highly as food eaten. Without this, the hunter keeps putting meals off. */
    private static final int CROWD_MEAL = 250;

    private static final int DUEL_MEAL = 100;
    /** What it is worth to get from a crowd into an even duel. See {@code NetworkTuner.LAST_TWO}. */
    private static final int LAST_TWO = 600;

    private final NetworkInputs inputs;
    /** By input and then by unit. */
    private final int[][] columns = new int[ROW][HIDDEN];
    /** The latest inputs, and the units' sums for them. The next position is much alike, so only the changes are added. */
    private final int[] latest = new int[NetworkInputs.COUNT];

    private final int[] sums = new int[HIDDEN];

    /** {@code weights} has a row for each hidden unit. */
    NetworkEvaluation(NetworkInputs inputs, int[] weights) {
        this.inputs = inputs;
        for (int i = 0; i < weights.length; i++) {
            columns[i % ROW][i / ROW] = weights[i];
        }
        accumulate(columns[BIAS], NetworkInputs.ONE);
    }

    /** It knows only Battlesnake. In a duel on an ordinary field, the sum is as strong at equal time, since it is quicker. */
    static boolean suits(SearchBoard board) {
        return board.ground.battlesnake && (board.snakes > 2 || board.ground.unsafe > 0 || board.ground.wraps);
    }

    /** The place in a row of the output for games with one rival, with two, or with more. */
    static int output(int rivals) {
        return BIAS + Math.min(3, rivals);
    }

    @Override
    public int of(SearchBoard board) {
        int value = judge(inputs.of(board), columns[output(board.rivalsAlive())]);
        int meals = board.ground.constricts ? 0 : board.meals();
        if (board.snakes == 2) {
            return value + DUEL_MEAL * meals;
        }
        return CROWD_MEAL * meals + (board.rivalsAlive() > 1 ? value : LAST_TWO + Math.max(value, value / 2));
    }

    private int judge(int[] values, int[] outputs) {
        for (int input = 0; input < values.length; input++) {
            if (values[input] != latest[input]) {
                accumulate(columns[input], values[input] - latest[input]);
                latest[input] = values[input];
            }
        }
        int total = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            total += outputs[unit] * (Math.max(0, sums[unit]) / NetworkInputs.ONE);
        }
        return total / (ONE * ONE / 1024);
    }

    private void accumulate(int[] column, int value) {
        for (int unit = 0; unit < HIDDEN; unit++) {
            sums[unit] += column[unit] * value;
        }
    }
}
