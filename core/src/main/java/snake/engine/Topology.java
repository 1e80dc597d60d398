package snake.engine;

import java.util.List;

/**
 * How the cells of a field join: which comes next, and how far apart two are. It takes no account of walls or snakes.
 * Immutable.
 *
 * <pre>{@code
 * Topology topology = view.topology();
 * int moves = topology.distance(view.you().head(), view.food().get(0));
 * }</pre>
 */
public final class Topology {
    private final int width;
    private final int height;
    private final boolean wraps;

    /** The ends of the portals, 0 with 1 and 2 with 3. Never changed. */
    final Cell[] ends;

    Topology(int width, int height, boolean wraps, List<List<Cell>> portals) {
        ends = new Cell[2 * portals.size()];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = portals.get(i / 2).get(i % 2);
        }
        this.width = width;
        this.height = height;
        this.wraps = wraps;
    }

    /**
     * {@return the topology of games on a level under some rules}
     *
     * @param level the field
     * @param rules the rules in force
     */
    public static Topology of(Level level, Rules rules) {
        return new Topology(level.width(), level.height(), rules.wrap(), level.portals());
    }

    /** {@return whether the field's edges join} */
    public boolean wraps() {
        return wraps;
    }

    /**
     * {@return the cell to which a move leads} With wrap it is always on the field; without, it may lie just outside. A move
     * into a portal of the level leads to the cell beyond its other end.
     *
     * @param cell where the move starts
     * @param move which way it goes
     */
    public Cell next(Cell cell, Direction move) {
        Cell next = beside(cell, move);
        // Counted, since from a portal's own cell a row of portals may lead round and round.
        for (int i = 0; i < ends.length && endAt(next.x(), next.y()) >= 0; i++) {
            next = beside(ends[endAt(next.x(), next.y()) ^ 1], move);
        }
        return next;
    }

    private Cell beside(Cell cell, Direction move) {
        return new Cell(nextX(cell.x(), move), nextY(cell.y(), move));
    }

    /** Its index in {@link #ends}, or -1. */
    int endAt(int x, int y) {
        for (int i = 0; i < ends.length; i++) {
            if (ends[i].x() == x && ends[i].y() == y) {
                return i;
            }
        }
        return -1;
    }

    // The two halves of beside, for the engine, which must not allocate.
    int nextX(int x, Direction move) {
        return wraps ? Math.floorMod(x + move.dx(), width) : x + move.dx();
    }

    int nextY(int y, Direction move) {
        return wraps ? Math.floorMod(y + move.dy(), height) : y + move.dy();
    }

    /**
     * {@return the move from a cell to its neighbour, which may lie across a joined edge or a portal} Where two moves lead there, it
     * is the one that stays within the field. From a cell to itself it is {@link Direction#UP}.
     *
     * @param from where the move starts
     * @param to where it ends
     */
    public Direction way(Cell from, Cell to) {
        if (ends.length > 0 && from.distanceTo(to) > 1) {
            for (Direction move : Direction.values()) {
                if (next(from, move).equals(to)) {
                    return move;
                }
            }
        }
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        if (dx != 0) {
            return dx == 1 || dx < -1 ? Direction.RIGHT : Direction.LEFT;
        }
        return dy == 1 || dy < -1 ? Direction.DOWN : Direction.UP;
    }

    /**
     * {@return the fewest moves between two cells, were nothing in the way} It takes no short cut through a portal.
     *
     * @param from a cell of the field
     * @param to another, or the same
     */
    public int distance(Cell from, Cell to) {
        return span(from.x() - to.x(), width) + span(from.y() - to.y(), height);
    }

    private int span(int difference, int side) {
        int direct = Math.abs(difference);
        return wraps ? Math.min(direct, side - direct) : direct;
    }
}
