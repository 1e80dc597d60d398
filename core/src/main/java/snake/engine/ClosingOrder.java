package snake.engine;

import java.util.Arrays;

/**
 * On which move the closing wall takes each cell. Immutable. Stored replays depend on it: never change it.
 *
 * <p>The floor that is the longest walk from the middle goes first, so every cell has a way inward that outlasts it, even in
 * a maze. A step round a corner counts as one, which makes the rings of an open field rectangles.
 */
final class ClosingOrder {
    /** The rings share about so many moves, within the two bounds on the moves from one to the next. */
    private static final int MOVES_IN_ALL = 300;

    private static final int MOST_APART = 20;

    /** A step round a corner takes two moves, and a snake must be able to gain on the wall. */
    private static final int LEAST_APART = 3;

    private static final Direction[] DIRECTIONS = Direction.values();

    /** By the grid's index: the ring, from 1 in the middle, or 0 off the floor. */
    private final int[] rings;

    /** The floor, from the middle outward. */
    private final int[] cells;

    private final int firstMove;
    private final int outermost;
    private final int apart;

    ClosingOrder(Grid grid, Level level, int firstMove) {
        this.firstMove = firstMove;
        rings = new int[grid.index(0, level.height() + 1)];
        cells = new int[grid.reachable()];
        // Snakes may start in rooms that do not join, and each of those has a middle of its own.
        for (int found = 0; found < cells.length; ) {
            found = spread(grid, found, addMiddle(grid, level, found));
        }
        sortByRing();
        outermost = rings[cells[cells.length - 1]];
        apart = Math.max(LEAST_APART, Math.min(MOST_APART, MOVES_IN_ALL / outermost));
    }

    /** Adds the floor nearest to the field's centre, of that which has no ring yet. Returns the new number of cells. */
    private int addMiddle(Grid grid, Level level, int found) {
        int end = found;
        int nearest = Integer.MAX_VALUE;
        for (int y = 0; y < level.height(); y++) {
            for (int x = 0; x < level.width(); x++) {
                int cell = grid.index(x, y);
                int away = Math.abs(2 * x + 1 - level.width()) + Math.abs(2 * y + 1 - level.height());
                if (grid.isFloor(cell) && rings[cell] == 0 && away <= nearest) {
                    end = away < nearest ? found : end;
                    nearest = away;
                    cells[end++] = cell;
                }
            }
        }
        for (int i = found; i < end; i++) {
            rings[cells[i]] = 1;
        }
        return end;
    }

    private int spread(Grid grid, int from, int to) {
        int end = to;
        for (int i = from; i < end; i++) {
            int ring = rings[cells[i]] + 1;
            for (Direction way : DIRECTIONS) {
                int next = grid.next(cells[i], way);
                end = add(grid, next, ring, end);
                for (Direction turn : DIRECTIONS) {
                    if (grid.isFloor(next) && turn != way && turn != way.opposite()) {
                        end = add(grid, grid.next(next, turn), ring, end);
                    }
                }
            }
        }
        return end;
    }

    private int add(Grid grid, int cell, int ring, int end) {
        if (!grid.isFloor(cell) || rings[cell] != 0) {
            return end;
        }
        rings[cell] = ring;
        cells[end] = cell;
        return end + 1;
    }

    private void sortByRing() {
        int[] slots = new int[cells.length + 2];
        for (int cell : cells) {
            slots[rings[cell] + 1]++;
        }
        for (int ring = 1; ring < slots.length; ring++) {
            slots[ring] += slots[ring - 1];
        }
        for (int cell = 0; cell < rings.length; cell++) {
            if (rings[cell] > 0) {
                cells[slots[rings[cell]]++] = cell;
            }
        }
    }

    /** The move at whose end a cell closes; {@link Integer#MAX_VALUE} if it never was floor. */
    int move(int cell) {
        return rings[cell] == 0 ? Integer.MAX_VALUE : firstMove + (outermost - rings[cell]) * apart;
    }

    /** The cells that close after one move and no later than another, the last to close first. */
    int[] between(long after, long until) {
        return Arrays.copyOfRange(cells, openAfter(until), openAfter(after));
    }

    private int openAfter(long move) {
        int low = 0;
        for (int high = cells.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (move(cells[middle]) > move) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
