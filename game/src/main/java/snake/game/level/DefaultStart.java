package snake.game.level;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Level;

/** Finds a start on a level that has none drawn. */
public final class DefaultStart {
    private DefaultStart() {}

    /** The head of the longest straight run in the largest open area, a little way in from the wall behind it. */
    public static Level on(Level level) {
        BitSet area = largestArea(level);
        level.food().forEach(food -> area.clear(index(level, food)));
        Cell best = null;
        Direction heading = Direction.RIGHT;
        long bestWorth = -1;
        Cell middle = new Cell(level.width() / 2, level.height() / 2);
        for (int i = area.nextSetBit(0); i >= 0; i = area.nextSetBit(i + 1)) {
            Cell cell = new Cell(i % level.width(), i / level.width());
            for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
                if (!holds(area, level, cell.next(way.opposite()))) {
                    int run = 0;
                    for (Cell ahead = cell; holds(area, level, ahead); ahead = ahead.next(way)) {
                        run++;
                    }
                    long worth = 4096L * run - cell.distanceTo(middle);
                    if (worth > bestWorth) {
                        best = new Cell(cell.x() + way.dx() * run / 5, cell.y() + way.dy() * run / 5);
                        heading = way;
                        bestWorth = worth;
                    }
                }
            }
        }
        if (best == null) {
            throw new IllegalArgumentException("the level has no floor to start on");
        }
        return level.withSnake(List.of(best), heading);
    }

    private static BitSet largestArea(Level level) {
        int[] queue = new int[level.width() * level.height()];
        BitSet seen = new BitSet();
        level.walls().forEach(wall -> seen.set(index(level, wall)));
        level.portals().forEach(pair -> pair.forEach(cell -> seen.set(index(level, cell))));
        int end = 0;
        int bestFrom = 0;
        int bestSize = 0;
        for (int first = seen.nextClearBit(0); first < queue.length; first = seen.nextClearBit(first)) {
            int from = end;
            seen.set(first);
            queue[end++] = first;
            for (int i = from; i < end; i++) {
                for (Direction way : Direction.values()) {
                    Cell next = new Cell(queue[i] % level.width(), queue[i] / level.width()).next(way);
                    if (level.contains(next) && !seen.get(index(level, next))) {
                        seen.set(index(level, next));
                        queue[end++] = index(level, next);
                    }
                }
            }
            if (end - from > bestSize) {
                bestFrom = from;
                bestSize = end - from;
            }
        }
        BitSet area = new BitSet();
        Arrays.stream(queue, bestFrom, bestFrom + bestSize).forEach(area::set);
        return area;
    }

    private static boolean holds(BitSet area, Level level, Cell cell) {
        return level.contains(cell) && area.get(index(level, cell));
    }

    private static int index(Level level, Cell cell) {
        return cell.y() * level.width() + cell.x();
    }
}
