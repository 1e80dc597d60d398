package snake.pilot;

import static snake.pilot.Field.NONE;

import java.util.Arrays;

/**
 * A closed tour through the head. If the snake can go once round it without meeting itself, it can go round for ever, so a
 * loop is proof that it is not trapped.
 */
final class Loop {
    private final Field field;
    private final int[] next;

    Loop(Field field, int[] tour) {
        this.field = field;
        next = Lanes.none(field.cells);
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
    int slack(Timetable table) {
        int head = table.body.head();
        if (next[head] == NONE) {
            return -1;
        }
        int slack = Integer.MAX_VALUE;
        int time = 0;
        int cell = head;
        do {
            cell = next[cell];
            // A meal holds the tail back for a move, which is the same as gaining no time.
            time += table.isFood(cell) ? 0 : 1;
            if (!table.isFree(cell)) {
                slack = Math.min(slack, time - table.opens(cell));
            }
        } while (cell != head);
        return slack;
    }

    /** Bends the loop out through pairs of free cells until none is left beside it. That only ever adds slack. */
    void inflate(Timetable table, int firstSide) {
        int head = table.body.head();
        int cell = head;
        do {
            boolean bent = true;
            while (bent) {
                bent = bend(table, cell, firstSide);
            }
            cell = next[cell];
        } while (cell != head);
    }

    private boolean bend(Timetable table, int cell, int firstSide) {
        for (int i = 0; i < 4; i++) {
            int out = field.next(cell, i ^ firstSide);
            int back = field.next(next[cell], i ^ firstSide);
            if (isSpare(table, out) && isSpare(table, back)) {
                next[back] = next[cell];
                next[out] = back;
                next[cell] = out;
                return true;
            }
        }
        return false;
    }

    boolean isSpare(Timetable table, int cell) {
        return cell != NONE && next[cell] == NONE && table.isFree(cell) && field.isFloor(cell);
    }

    /** Takes a spare cell in for the one diagonally across, where the loop turns beside it. */
    void swapIn(Timetable table, int cell, int firstSide) {
        for (int i = 0; i < 4; i++) {
            int before = field.next(cell, i ^ firstSide);
            int across = before == NONE ? NONE : next[before];
            if (across != NONE
                    && across != table.body.head()
                    && !table.isFood(across)
                    && next[across] != before
                    && field.side(cell, next[across]) != NONE) {
                next[cell] = next[across];
                next[before] = cell;
                next[across] = NONE;
                return;
            }
        }
    }
}
