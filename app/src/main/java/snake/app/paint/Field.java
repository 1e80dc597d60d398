package snake.app.paint;

import java.awt.Rectangle;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Level;
import snake.game.scene.Board;

/**
 * Where the cells in view lie on the image. A cell is a whole number of pixels, which keeps every edge sharp.
 *
 * @param first the top-left cell in view
 */
record Field(Rectangle box, int cell, Cell first) {
    private static final int SMALLEST_CELL = 5;

    /** As large as fits in {@code area}. A field too large even at the smallest cell scrolls on from {@code before}. */
    static Field fit(Board board, Rectangle area, Cell before) {
        Level level = board.level();
        int cell = Math.max(SMALLEST_CELL, Math.min(area.width / level.width(), area.height / level.height()));
        cell = Math.min(cell, Math.max(SMALLEST_CELL, area.height / 6));
        int columns = Math.max(1, Math.min(level.width(), area.width / cell));
        int rows = Math.max(1, Math.min(level.height(), area.height / cell));
        return new Field(centred(area, columns * cell, rows * cell), cell, board.follow(before, columns, rows));
    }

    static Rectangle centred(Rectangle area, int width, int height) {
        return new Rectangle(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height);
    }

    int left(Cell at) {
        return box.x + (at.x() - first.x()) * cell;
    }

    int top(Cell at) {
        return box.y + (at.y() - first.y()) * cell;
    }

    boolean shows(Cell at) {
        return box.contains(left(at), top(at));
    }

    /** A pen for the art of a cell, moved {@code along} cells toward {@code way} and turned to face it. */
    Pen pen(Pen pen, Cell at, Direction way, double along) {
        return pen.at(left(at) + cell * (0.5 + way.dx() * along), top(at) + cell * (0.5 + way.dy() * along), cell, way);
    }

    Pen pen(Pen pen, Cell at, double size) {
        return pen.at(left(at) + cell * 0.5, top(at) + cell * 0.5, cell * size, Direction.RIGHT);
    }
}
