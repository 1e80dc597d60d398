package snake.app.paint;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Level;
import snake.game.scene.Board;

/** The floor, the obstacles and the border. They seldom change, so they are kept as an image. */
final class Ground {
    private record Drawn(Level level, Field field, BufferedImage image) {}

    private @Nullable Drawn drawn;

    void paint(Pen pen, Board board, Field field, double unit) {
        if (drawn == null || !drawn.field().equals(field) || !drawn.level().equals(board.level())) {
            drawn = new Drawn(board.level(), field, draw(board.level(), field));
        }
        pen.g().drawImage(drawn.image(), field.box().x, field.box().y, null);
        border(pen, board, field, (int) Math.max(2, 6 * unit));
    }

    private static BufferedImage draw(Level level, Field field) {
        Rectangle box = field.box();
        BufferedImage image = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_RGB);
        Pen pen = Pen.on(image);
        int size = field.cell();
        for (int y = 0; y < box.height; y += size) {
            for (int x = 0; x < box.width; x += size) {
                Cell cell = new Cell(field.first().x() + x / size, field.first().y() + y / size);
                pen.block(level.isWall(cell) ? Colours.WALL : Colours.floor(cell), x, y, size, size);
                int bevel = Math.max(1, size / 8);
                if (level.isWall(cell) && !level.isWall(cell.next(Direction.UP))) {
                    pen.block(Colours.mix(Colours.WALL, Color.WHITE, 0.2), x, y, size, bevel);
                }
                if (level.isWall(cell) && !level.isWall(cell.next(Direction.DOWN))) {
                    pen.block(Colours.mix(Colours.WALL, Colours.BACKDROP, 0.45), x, y + size - bevel, size, bevel);
                }
            }
        }
        return image;
    }

    /** A solid side is deadly and a dashed one wraps. A side with more field behind it has no border. */
    static void border(Pen pen, Board board, Field field, int thickness) {
        Rectangle box = field.box();
        Cell first = field.first();
        Cell last = new Cell(board.level().width() - 1, board.level().height() - 1);
        int gap = board.wrap() ? Math.max(1, field.cell() / 4) : -thickness;
        int dash = field.cell() - 2 * gap;
        for (int x = box.x + gap; x < box.x + box.width + gap; x += field.cell()) {
            pen.block(Colours.WALL, x, box.y - thickness, dash, first.y() == 0 ? thickness : 0);
            pen.block(Colours.WALL, x, box.y + box.height, dash, field.top(last) < box.y + box.height ? thickness : 0);
        }
        for (int y = box.y + gap; y + field.cell() <= box.y + box.height + gap; y += field.cell()) {
            pen.block(Colours.WALL, box.x - thickness, y, first.x() == 0 ? thickness : 0, dash);
            pen.block(Colours.WALL, box.x + box.width, y, field.left(last) < box.x + box.width ? thickness : 0, dash);
        }
    }
}
