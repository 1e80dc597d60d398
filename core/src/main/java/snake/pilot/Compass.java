package snake.pilot;

import static snake.pilot.Field.NONE;

import java.util.Arrays;

/**
 * Estimates the cost of getting from any cell to the food.
 *
 * <p>The way depends on when the snake arrives, since a later meal finds more of the tail gone. So there is a chart for
 * each of a rising series of deadlines, made by searching back from the food. A chart knows the present body, but not the
 * path that will be laid on the way.
 */
final class Compass {
    private static final int FAR = 1 << 24;
    private static final int MAX_CHARTS = 48;
    private static final int MAX_CHARTED_CELLS = 1 << 22;

    /** A move that breaks the rule stands for filling the pocket that it would close, at about this many moves. */
    private static final int POCKET = 10;

    private final Position position;
    private final Lanes lanes;
    private final Agenda agenda;

    /** Moves to the food if there were no body at all. */
    final int[] least;

    private final int[] deadlines = new int[MAX_CHARTS];
    private final int[][] moves = new int[MAX_CHARTS][0];
    private final int[][] tolls = new int[MAX_CHARTS][0];
    private final int maxCharts;
    private int charts;

    Compass(Position position) {
        this.position = position;
        lanes = position.lanes;
        agenda = new Agenda(3 * lanes.field.cells);
        least = new int[lanes.field.cells];
        maxCharts = Math.min(MAX_CHARTS, MAX_CHARTED_CELLS / least.length);
    }

    /** Starts afresh for the position as it is now. */
    void reset() {
        charts = 0;
        search(FAR, least, new int[least.length]);
        int head = position.body.head();
        do {
            addChart();
        } while (moves[charts - 1][head] > deadlines[charts - 1] && charts < maxCharts);
        reach(charts - 1);
    }

    /** Makes sure that there are charts beyond this one, for paths that turn out slower. */
    void reach(int chart) {
        while (charts < Math.min(maxCharts, chart + 3)) {
            addChart();
        }
    }

    private void addChart() {
        if (moves[charts].length == 0) {
            moves[charts] = new int[least.length];
            tolls[charts] = new int[least.length];
        }
        deadlines[charts] = charts == 0 ? least[position.body.head()] + 2 : deadlines[charts - 1] * 8 / 7 + 2;
        search(deadlines[charts], moves[charts], tolls[charts]);
        charts++;
    }

    private void search(int deadline, int[] distance, int[] toll) {
        int[] release = position.release;

        Arrays.fill(distance, FAR);
        for (int food : position.food) {
            distance[food] = 0;
            toll[food] = 0;
            agenda.add(food, 0);
        }
        for (int cell = agenda.take(); cell != NONE; cell = agenda.take()) {
            int here = distance[cell];
            if (here < agenda.key() || release[cell] > Math.max(0, deadline - here)) {
                continue;
            }
            for (int i = 2 * cell; i < 2 * cell + 2; i++) {
                int exit = lanes.entries[i];
                if (exit == NONE || distance[exit >> 1] <= here) {
                    continue;
                }
                int from = exit >> 1;
                int there = here + 1 + (position.forbids(exit, deadline) ? POCKET : 0);
                int paid = toll[cell] + position.toll(exit, deadline, false);
                if (there < distance[from]) {
                    distance[from] = there;
                    toll[from] = paid;
                    agenda.add(from, there);
                } else if (there == distance[from]) {
                    toll[from] = Math.min(toll[from], paid);
                }
            }
        }
    }

    /** The first chart whose deadline can be met from a cell, looking from near {@code guess}. */
    int chart(int cell, int time, int earliest, int guess) {
        int chart = Math.max(0, guess - 1);
        while (chart < charts - 1 && deadlines[chart] < Math.max(earliest, time + moves[chart][cell])) {
            chart++;
        }
        return chart;
    }

    /** The cost of a whole path, but for the tolls paid so far, that is on a cell at this time. */
    int estimate(int chart, int cell, int time, int earliest) {
        int distance = moves[chart][cell];
        if (distance == FAR) {
            return (Math.max(earliest, deadlines[chart]) + least[cell]) * 2 * Weights.MOVE;
        }
        int arrival = time + distance;
        int idle = Math.max(0, Math.max(earliest, chart == 0 ? 0 : deadlines[chart - 1]) - arrival);
        return arrival * Weights.MOVE
                + idle * position.weights.idle
                + tolls[chart][cell] * position.weights.ahead / Weights.MOVE;
    }
}
