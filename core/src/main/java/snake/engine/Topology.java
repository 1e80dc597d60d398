package snake.engine;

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

    Topology(int width, int height, boolean wraps) {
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
        return new Topology(level.width(), level.height(), rules.wrap());
    }

    /** {@return whether the field's edges join} */
    public boolean wraps() {
        return wraps;
    }

    /**
     * {@return the cell to which a move leads} With wrap it is always on the field; without, it may lie just outside.
     *
     * @param cell where the move starts
     * @param move which way it goes
     */
    public Cell next(Cell cell, Direction move) {
        return new Cell(nextX(cell.x(), move), nextY(cell.y(), move));
    }

    // The two halves of next, for the engine, which must not allocate.
    int nextX(int x, Direction move) {
        return wraps ? Math.floorMod(x + move.dx(), width) : x + move.dx();
    }

    int nextY(int y, Direction move) {
        return wraps ? Math.floorMod(y + move.dy(), height) : y + move.dy();
    }

    /**
     * {@return the move from a cell to its neighbour, which may lie across a joined edge} Where two moves lead there, it
     * is the one that stays within the field. From a cell to itself it is {@link Direction#UP}.
     *
     * @param from where the move starts
     * @param to where it ends
     */
    public Direction way(Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        if (dx != 0) {
            return dx == 1 || dx < -1 ? Direction.RIGHT : Direction.LEFT;
        }
        return dy == 1 || dy < -1 ? Direction.DOWN : Direction.UP;
    }

    /**
     * {@return the fewest moves between two cells, were nothing in the way}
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
