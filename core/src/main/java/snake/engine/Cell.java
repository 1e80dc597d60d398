package snake.engine;

import org.jspecify.annotations.Nullable;

/**
 * A place on the field, or just outside it.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Cell(int x, int y) {
    /**
     * {@return the adjacent cell} It takes no account of wrap; {@link View#next} does.
     *
     * @param direction the side on which the cell lies
     */
    public Cell next(Direction direction) {
        return new Cell(x + direction.dx(), y + direction.dy());
    }

    /**
     * {@return the Manhattan distance to another cell} It takes no account of walls or wrap.
     *
     * @param other the cell to measure to
     */
    public int distanceTo(Cell other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    // Written out because a record's own equals and hashCode take tens of milliseconds to link.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && x == cell.x && y == cell.y;
    }

    @Override
    public int hashCode() {
        return y * 1031 + x;
    }

    /** {@return the coordinates as {@code x y}} */
    @Override
    public String toString() {
        return x + " " + y;
    }
}
