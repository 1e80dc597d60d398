package snake.pilot.hunter;

/**
 * The cells that the hunter reaches first, and those that its rivals do. Both sides spread a step at a time, over all cells
 * at once, and take a body's cells as its tail leaves them.
 */
abstract class Territory {
    /** Bodies move on, so what tails leave later than this says little. */
    static final int TAIL_STEPS = 10;

    static final int NEAR_STEPS = 4;
    static final int MAX_STEPS = 64;

    /** Of the hunter and of its rivals, heads included. */
    final int[][] cells;
    /** How many of them it has after {@link #NEAR_STEPS}. */
    final int[] near = new int[2];
    /** The steps to its nearest food; 0 if it has none. */
    final int[] toFood = new int[2];

    Territory(Ground ground) {
        cells = new int[2][ground.words];
    }

    /** A cell that both reach at once is the hunter's if {@code lead} is above 0, its rivals' if below, and else nobody's. */
    abstract void flood(SearchBoard board, int lead);
}
