package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;

/** A path laid by the rule of the {@link Lanes}. It can go on until it has covered them all, and then meets its start. */
final class Walk {
    private final Lanes lanes;
    private final int[] cells;

    /** How many of the path's cells lie in each place. */
    private final int[] held;

    private int first;
    private int end;

    Walk(Lanes lanes, int... start) {
        this.lanes = lanes;
        cells = new int[lanes.graph.floor];
        held = new int[lanes.places];
        for (int cell : start) {
            add(cell);
        }
    }

    /** The rule, for an exit of the path's last cell. */
    boolean isSafe(int exit) {
        int target = lanes.target[exit];
        int mate = lanes.mate[exit / 2];
        return target != NONE
                && held[target] == 0
                && (mate == NONE || held[mate] > 0 || held[lanes.entered[exit]] == 0);
    }

    boolean mayEnter(int cell) {
        int exit = 2 * last() + (lanes.target[2 * last()] == cell ? 0 : 1);
        return lanes.target[exit] == cell && isSafe(exit);
    }

    boolean goesStraightTo(int cell) {
        return length() > 1 && cell - last() == last() - cells[end - 2];
    }

    /** Takes one safe step, by the exit {@code preferred} (0 or 1) if both are safe. Returns false if there is none. */
    boolean advance(int preferred) {
        int exit = 2 * last() + preferred;
        if (!isSafe(exit)) {
            exit ^= 1;
            if (!isSafe(exit)) {
                return false;
            }
        }
        add(lanes.target[exit]);
        return true;
    }

    void add(int cell) {
        cells[end++] = cell;
        hold(cell, 1);
    }

    void retreat() {
        hold(cells[--end], -1);
    }

    void dropFirst() {
        hold(cells[first++], -1);
    }

    private void hold(int cell, int change) {
        held[cell] += change;
        held[lanes.block[cell]] += change;
        held[lanes.corner[cell]] += change;
    }

    int last() {
        return cells[end - 1];
    }

    int length() {
        return end - first;
    }

    int[] from(int index) {
        return Arrays.copyOfRange(cells, first + index, end);
    }
}
