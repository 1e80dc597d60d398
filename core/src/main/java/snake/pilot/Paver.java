package snake.pilot;

import static snake.pilot.Field.NONE;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays {@link Lanes} on a field: blocks where they fit, and detours through the cells left over. */
final class Paver {
    private final Field field;
    private final int[] target;
    private int paved;

    private Paver(Field field) {
        this.field = field;
        target = Lanes.none(2 * field.cells);
    }

    /**
     * Layout {@code number}, from 0 to 7, or null if it does not cover the floor. The lowest bit reverses the lanes, and
     * the others shift the blocks by a cell.
     */
    static @Nullable Lanes pave(Field field, int number) {
        Paver paver = new Paver(field);
        paver.blocks((number >> 1) & 1, number >> 2, (number & 1) == 1);
        paver.detours();
        Lanes lanes = paver.finish();
        return lanes != null && isConnected(lanes) ? lanes : null;
    }

    private void blocks(int left, int top, boolean clockwise) {
        for (int y = top; y + 1 < field.height; y += 2) {
            for (int x = left; x + 1 < field.width; x += 2) {
                int[] ring = {field.at(x, y), field.at(x, y + 1), field.at(x + 1, y + 1), field.at(x + 1, y)};
                if (ring[0] != NONE && ring[1] != NONE && ring[2] != NONE && ring[3] != NONE) {
                    for (int i = 0; i < 4; i++) {
                        target[2 * ring[i]] = ring[(i + (clockwise ? 3 : 1)) % 4];
                    }
                    paved += 4;
                }
            }
        }
        for (int cell = 0; cell < field.cells; cell++) {
            if (isPaved(cell)) {
                // To cross is to carry straight on from the cell before this one in its block.
                int before = target[2 * target[2 * target[2 * cell]]];
                int across = field.at(
                        2 * (cell % field.width) - before % field.width,
                        2 * (cell / field.width) - before / field.width);
                target[2 * cell + 1] = across != NONE && isPaved(across) ? across : NONE;
            }
        }
    }

    /** A cell's only exit can be bent out through two unpaved cells beside it, and those exits in their turn. */
    private void detours() {
        for (boolean more = paved < field.floor; more; ) {
            int before = paved;
            for (int cell :
                    IntStream.range(0, field.cells).filter(this::hasOneExit).toArray()) {
                for (int side = 0; side < 4; side++) {
                    detour(cell, side);
                }
            }
            more = paved > before;
        }
    }

    private void detour(int from, int side) {
        int to = target[2 * from];
        int first = field.next(from, side);
        int last = field.next(to, side);
        // Not across a joined edge: snakes start along the top, where the lane must run straight.
        if (first == NONE || last == NONE || field.distance(from, first) > 1 || isPaved(first) || isPaved(last)) {
            return;
        }
        // With wrap, going the long way round a line of odd length takes in the odd cell that pairs cannot.
        int away = field.side(to, from);
        int way = (field.floor - paved) % 2 == 1 && isUnpavedRing(first, away) ? away : field.side(from, to);
        target[2 * from] = first;
        for (int cell = first; cell != last; cell = field.next(cell, way)) {
            target[2 * cell] = field.next(cell, way);
            paved++;
        }
        target[2 * last] = to;
        paved++;
    }

    private boolean isUnpavedRing(int start, int side) {
        int cell = field.next(start, side);
        while (cell != NONE && cell != start && !isPaved(cell)) {
            cell = field.next(cell, side);
        }
        return cell == start;
    }

    private @Nullable Lanes finish() {
        if (paved == field.floor) {
            return new Lanes(field, target, NONE, NONE);
        }
        for (int before = 0; before < field.cells && paved == field.floor - 1; before++) {
            int twin = target[2 * before];
            for (int side = 0; side < 4 && hasOneExit(before) && hasOneExit(twin); side++) {
                int spare = field.next(before, side);
                if (spare != NONE && !isPaved(spare) && field.side(spare, target[2 * twin]) != NONE) {
                    return new Lanes(field, target, spare, twin);
                }
            }
        }
        return null;
    }

    /** Blocks that touch no others would be left out of every cycle. */
    private static boolean isConnected(Lanes lanes) {
        int start = 0;
        while (lanes.target[2 * start] == NONE) {
            start++;
        }
        Walk walk = new Walk(lanes, start);
        boolean more = true;
        while (more) {
            more = walk.advance(0);
        }
        return walk.length() == lanes.field.floor - (lanes.spare == NONE ? 0 : 1);
    }

    private boolean isPaved(int cell) {
        return target[2 * cell] != NONE;
    }

    private boolean hasOneExit(int cell) {
        return isPaved(cell) && target[2 * cell + 1] == NONE;
    }
}
