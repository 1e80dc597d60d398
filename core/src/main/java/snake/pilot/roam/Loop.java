package snake.pilot.roam;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;
import snake.pilot.grid.EntryTimes;
import snake.pilot.grid.FloorGraph;

/**
 * A closed tour through the head. If the snake can go once round it without meeting itself, it can go round for ever, so a
 * loop is proof that it is not trapped.
 */
final class Loop {
    private final FloorGraph graph;
    private final int[] next;

    Loop(FloorGraph graph, int[] tour) {
        this.graph = graph;
        next = FloorGraph.none(graph.cells);
        for (int i = 0; i < tour.length; i++) {
            next[tour[i]] = tour[(i + 1) % tour.length];
        }
    }

    int after(int cell) {
        return next[cell];
    }

    boolean passesAny(int[] cells) {
        return Arrays.stream(cells).anyMatch(cell -> next[cell] != NONE);
    }

    /** How many unforeseen meals the snake could eat on the way round. Below zero, it would crash as it is. */
    int slack(EntryTimes times) {
        int head = times.body.head();
        if (next[head] == NONE) {
            return -1;
        }
        int slack = Integer.MAX_VALUE;
        int time = 0;
        int cell = head;
        do {
            cell = next[cell];
            // A meal holds the tail back for a move, which is the same as gaining no time.
            time += times.isFood(cell) ? 0 : 1;
            if (!times.isFree(cell)) {
                slack = Math.min(slack, time - times.opens(cell));
            }
        } while (cell != head);
        return slack;
    }

    /** Bends the loop out through pairs of free cells until none is left beside it. That only ever adds slack. */
    void widen(EntryTimes times, int firstSide) {
        int head = times.body.head();
        int cell = head;
        do {
            boolean bent = true;
            while (bent) {
                bent = bend(times, cell, firstSide);
            }
            cell = next[cell];
        } while (cell != head);
    }

    private boolean bend(EntryTimes times, int cell, int firstSide) {
        for (int i = 0; i < 4; i++) {
            int out = graph.next(cell, i ^ firstSide);
            int back = graph.next(next[cell], i ^ firstSide);
            if (isSpare(times, out) && isSpare(times, back)) {
                next[back] = next[cell];
                next[out] = back;
                next[cell] = out;
                return true;
            }
        }
        return false;
    }

    boolean isSpare(EntryTimes times, int cell) {
        return cell != NONE && next[cell] == NONE && times.isFree(cell) && graph.isFloor(cell);
    }

    /** Leaves out what lies between two of its cells, and goes by the first {@code count} cells of {@code way}. */
    void reroute(int from, int[] way, int count, int to) {
        for (int cell = next[from]; cell != to; ) {
            int after = next[cell];
            next[cell] = NONE;
            cell = after;
        }
        int last = from;
        for (int i = 0; i < count; i++) {
            next[last] = way[i];
            last = way[i];
        }
        next[last] = to;
    }
}
