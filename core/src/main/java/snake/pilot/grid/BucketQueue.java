package snake.pilot.grid;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;

/** A priority queue of cells for small whole keys that never fall below the last one taken. */
public final class BucketQueue {
    private int[] first = FloorGraph.none(256);
    private final int[] cells;
    private final int[] below;
    private int added;
    private int waiting;
    private int key;

    public BucketQueue(int capacity) {
        cells = new int[capacity];
        below = new int[capacity];
    }

    public void add(int cell, int at) {
        if (at >= first.length) {
            int old = first.length;
            first = Arrays.copyOf(first, 2 * at);
            Arrays.fill(first, old, first.length, NONE);
        }
        cells[added] = cell;
        below[added] = first[at];
        first[at] = added++;
        waiting++;
    }

    /** A cell with the least key; or {@link FloorGraph#NONE} when there is none, which readies the queue for another search. */
    public int take() {
        if (waiting == 0) {
            added = 0;
            key = 0;
            return NONE;
        }
        while (first[key] == NONE) {
            key++;
        }
        int entry = first[key];
        first[key] = below[entry];
        waiting--;
        return cells[entry];
    }

    /** The key of the cell last taken. */
    public int key() {
        return key;
    }
}
