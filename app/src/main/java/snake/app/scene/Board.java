package snake.app.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.app.game.Look;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Level;

/** The field and what is on it. {@code snakes} holds the dead ones too, so that numbers stay the same. */
public record Board(Level level, Look look, boolean wrap, List<Figure> snakes, List<Cell> food) {
    /**
     * A snake.
     *
     * @param body head first; empty once the snake has left the field
     * @param crash the cell that it ran into
     */
    public record Figure(
            List<Cell> body, Direction heading, @Nullable Cell crash) {}

    /** The cell to keep in sight: the first head on the field. */
    public Cell focus() {
        for (Figure snake : snakes) {
            if (!snake.body().isEmpty()) {
                return snake.body().get(0);
            }
        }
        return new Cell(0, 0);
    }

    /** The way from one segment to its neighbour, which with wrap may lie across the field. */
    public static Direction way(Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        if (dx != 0) {
            return dx == 1 || dx < -1 ? Direction.RIGHT : Direction.LEFT;
        }
        return dy == 1 || dy < -1 ? Direction.DOWN : Direction.UP;
    }
}
