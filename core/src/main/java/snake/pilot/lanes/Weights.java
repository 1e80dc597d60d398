package snake.pilot.lanes;

/**
 * What the search trades against a move. Each table has a row for each fifth of the game, from an empty field to a full
 * one, and values in between are blended. docs/autopilot.md says how they were found.
 */
final class Weights {
    /** The cost of one move. Costs are whole numbers, for speed. */
    static final int MOVE = 64;

    private static final int SMALL_SIDE = 10;
    private static final int LARGE_SIDE = 20;

    // The columns are the fields below, in their order.
    private static final double[][] SMALL = {
        {0.4, -0.3, -0.4, 0.8, -0.2, -0.3, -0.4, 0.7, -0.6, 0.1, 0.3, 1.6, 0.9},
        {0.9, 0.2, -1.1, 0.5, 0.1, 0.1, 0.5, 0.3, 0.3, -1.0, 1.4, 1.1, 1.2},
        {1.5, 0.0, -1.7, 1.4, 0.2, 0.9, 0.1, 0.4, -0.2, -0.3, 1.4, 1.0, 1.1},
        {0.6, -0.6, -0.6, 1.4, -0.1, 0.7, -0.7, -1.5, 1.7, -2.2, 1.4, 0.7, 0.7},
        {-0.1, -0.6, -0.2, 0.6, 0.3, 1.1, -0.3, -2.1, 0.3, -2.7, 1.0, 1.1, 0.5},
        {0.0, -0.6, -0.3, -0.4, -0.6, 0.6, 0.7, -2.5, 0.4, -3.5, 0.8, 0.9, 1.0}
    };
    private static final double[][] LARGE = {
        {0.30, -0.24, -0.74, 0.17, -0.34, 0.01, -0.11, 0.37, 1.61, 1.16, 0.62, 1.31, 0.56},
        {0.95, -0.40, -1.29, 0.61, -0.72, 0.47, 0.33, -0.26, 0.60, -1.36, 0.81, 1.09, 0.67},
        {0.77, -0.50, -1.76, 0.71, -0.72, 0.62, -0.16, 0.23, 1.17, -2.63, 0.99, 0.69, 0.76},
        {0.41, -0.96, -1.43, 1.03, -0.18, 0.15, -0.02, -1.03, 1.59, -3.29, 1.41, 0.62, 0.90},
        {0.31, -0.98, -0.86, 0.49, -0.17, -0.03, 0.55, -2.07, 1.21, -4.12, 0.99, 0.75, 0.64},
        {0.33, -0.39, -0.47, -0.04, -0.33, 0.02, 0.02, -2.00, -0.39, -1.58, 0.64, 0.70, 0.73}
    };

    /** Leaving a cell whose mate is free. */
    final int unpaired;

    /** Leaving one whose mate is on the same path, near the head, or about to go with the tail. */
    final int pairOwn;

    final int pairNew;
    final int pairOld;

    /** Leaving one that has no mate. */
    final int wall;

    /** See {@link CellPenalties}. */
    final int middle;

    final int nearCover;
    final int nearLife;
    final int farCover;
    final int farLife;

    /** A move spent waiting for the tail. */
    final int idle;

    /** How much the penalties still to come count while a path is growing. */
    final int ahead;

    /** A move of the meal after this one. */
    final int nextMeal;

    Weights(int floor, int length) {
        double large = Math.max(0, Math.min(1, (Math.sqrt(floor) - SMALL_SIDE) / (LARGE_SIDE - SMALL_SIDE)));
        double stage = (LARGE.length - 1.0) * length / (floor + 1);
        int row = (int) stage;
        int[] values = new int[LARGE[0].length];
        for (int i = 0; i < values.length; i++) {
            double before = blend(SMALL[row][i], LARGE[row][i], large);
            double after = blend(SMALL[row + 1][i], LARGE[row + 1][i], large);
            values[i] = (int) (MOVE * blend(before, after, stage - row));
        }
        unpaired = values[0];
        pairOwn = values[1];
        pairNew = values[2];
        pairOld = values[3];
        wall = values[4];
        middle = values[5];
        nearCover = values[6];
        nearLife = values[7];
        farCover = values[8];
        farLife = values[9];
        idle = values[10];
        ahead = values[11];
        nextMeal = values[12];
    }

    private static double blend(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
