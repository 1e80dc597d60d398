package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;
import snake.pilot.grid.BucketQueue;

/**
 * Estimates the cost of getting from any cell to the food.
 *
 * <p>The way depends on when the snake arrives, since a later meal finds more of the tail gone. So there is a table for
 * each of a rising series of deadlines, made by searching back from the food. A table knows the present body, but not the
 * path that will be laid on the way.
 */
final class CostToFood {
    private static final int FAR = 1 << 24;
    private static final int MAX_TABLES = 48;
    private static final int MAX_TABLE_CELLS = 1 << 22;

    /** A move that breaks the rule stands for filling the pocket that it would close, at about this many moves. */
    private static final int POCKET = 10;

    private final LanePosition position;
    private final Lanes lanes;
    private final BucketQueue queue;

    /** Moves to the food if there were no body at all. */
    final int[] least;

    private final int[] deadlines = new int[MAX_TABLES];
    private final int[][] moves = new int[MAX_TABLES][0];
    private final int[][] penalties = new int[MAX_TABLES][0];
    private final int maxTables;
    private int tables;

    CostToFood(LanePosition position) {
        this.position = position;
        lanes = position.lanes;
        queue = new BucketQueue(lanes.target.length + lanes.graph.cells);
        least = new int[lanes.graph.cells];
        maxTables = Math.min(MAX_TABLES, MAX_TABLE_CELLS / least.length);
    }

    /** Starts afresh for the position as it is now. */
    void reset() {
        tables = 0;
        search(FAR, least, new int[least.length]);
        int head = position.body.head();
        do {
            addTable();
        } while (moves[tables - 1][head] > deadlines[tables - 1] && tables < maxTables);
        reach(tables - 1);
    }

    /** Makes sure that there are tables beyond this one, for paths that turn out slower. */
    void reach(int table) {
        while (tables < Math.min(maxTables, table + 3)) {
            addTable();
        }
    }

    private void addTable() {
        if (moves[tables].length == 0) {
            moves[tables] = new int[least.length];
            penalties[tables] = new int[least.length];
        }
        deadlines[tables] = tables == 0 ? least[position.body.head()] + 2 : deadlines[tables - 1] * 8 / 7 + 2;
        search(deadlines[tables], moves[tables], penalties[tables]);
        tables++;
    }

    private void search(int deadline, int[] distance, int[] penalty) {
        int[] release = position.release;

        Arrays.fill(distance, FAR);
        for (int food : position.food) {
            distance[food] = 0;
            penalty[food] = 0;
            queue.add(food, 0);
        }
        for (int cell = queue.take(); cell != NONE; cell = queue.take()) {
            int here = distance[cell];
            if (here < queue.key() || release[cell] > Math.max(0, deadline - here)) {
                continue;
            }
            for (int i = cell << lanes.exitBits; i < (cell + 1) << lanes.exitBits; i++) {
                int exit = lanes.entries[i];
                if (exit == NONE || distance[exit >> lanes.exitBits] <= here) {
                    continue;
                }
                int from = exit >> lanes.exitBits;
                int there = here + 1 + (position.forbids(exit, deadline) ? POCKET : 0);
                int paid = penalty[cell] + position.penalty(exit, deadline, false);
                if (there < distance[from]) {
                    distance[from] = there;
                    penalty[from] = paid;
                    queue.add(from, there);
                } else if (there == distance[from]) {
                    penalty[from] = Math.min(penalty[from], paid);
                }
            }
        }
    }

    /** The first table whose deadline can be met from a cell, looking from near {@code guess}. */
    int table(int cell, int time, int earliest, int guess) {
        int table = Math.max(0, guess - 1);
        while (table < tables - 1 && deadlines[table] < Math.max(earliest, time + moves[table][cell])) {
            table++;
        }
        return table;
    }

    /** The cost of a whole path, but for the penalties paid so far, that is on a cell at this time. */
    int estimate(int table, int cell, int time, int earliest) {
        int distance = moves[table][cell];
        if (distance == FAR) {
            return (Math.max(earliest, deadlines[table]) + least[cell]) * 2 * Weights.MOVE;
        }
        int arrival = time + distance;
        int idle = Math.max(0, Math.max(earliest, table == 0 ? 0 : deadlines[table - 1]) - arrival);
        return arrival * Weights.MOVE
                + idle * position.weights.idle
                + penalties[table][cell] * position.weights.ahead / Weights.MOVE;
    }
}
