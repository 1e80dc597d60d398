package snake.pilot;

import java.util.List;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.View;

/** A game's floor as a graph. A cell is the number {@code y * width + x}. */
final class Field {
    static final int NONE = -1;
    static final Direction[] WAYS = Direction.values();

    final int width;
    final int height;
    final int cells;
    final boolean tailKills;

    /** How many cells can be reached from the start. */
    final int floor;

    private final boolean wrap;
    private final boolean[] open;
    private final int[] neighbours;

    Field(View view) {
        width = view.level().width();
        height = view.level().height();
        cells = width * height;
        tailKills = view.rules().tailKills();
        wrap = view.rules().wrap();
        floor = view.reachable();
        open = new boolean[cells];
        for (int cell = 0; cell < cells; cell++) {
            open[cell] = view.isFree(cell(cell));
        }
        view.you().body().forEach(segment -> open[index(segment)] = true);
        view.rivals().forEach(rival -> rival.body().forEach(segment -> open[index(segment)] = true));
        neighbours = new int[4 * cells];
        for (int cell = 0; cell < cells; cell++) {
            Cell from = cell(cell);
            for (Direction way : WAYS) {
                Cell to = view.next(from, way);
                neighbours[4 * cell + way.ordinal()] = at(to.x(), to.y());
            }
        }
    }

    int index(Cell cell) {
        return cell.y() * width + cell.x();
    }

    int[] indexes(List<Cell> list) {
        int[] indexes = new int[list.size()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = index(list.get(i));
        }
        return indexes;
    }

    Cell cell(int index) {
        return new Cell(index % width, index / width);
    }

    boolean isFloor(int cell) {
        return open[cell];
    }

    /** The floor cell at these coordinates, or {@link #NONE}. */
    int at(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && open[y * width + x] ? y * width + x : NONE;
    }

    /** The floor cell on one side, or {@link #NONE}. Sides are numbered as in {@link #WAYS}. */
    int next(int cell, int side) {
        return neighbours[4 * cell + side];
    }

    /** The side of one cell on which another lies, or {@link #NONE}. */
    int side(int from, int to) {
        for (int side = 0; side < 4; side++) {
            if (next(from, side) == to) {
                return side;
            }
        }
        return NONE;
    }

    /** As {@link #distance}, but across an edge where that is shorter and the edges join. */
    int distanceWithWrap(int from, int to) {
        int across = Math.abs(from % width - to % width);
        int down = Math.abs(from / width - to / width);
        return wrap ? Math.min(across, width - across) + Math.min(down, height - down) : across + down;
    }

    int distance(int from, int to) {
        return Math.abs(from % width - to % width) + Math.abs(from / width - to / width);
    }
}
