package snake.app.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snake.app.terminal.AsciiBoard;
import snake.engine.Cell;
import snake.engine.Level;
import snake.game.scene.Board;

/** The looks that are made of characters, as on a screen of their day. */
final class LetterPainter {
    private static final int SMALLEST_CELL = 8;
    private static final Color GLASS = new Color(0x070D0B);

    private LetterPainter() {}

    /** Returns null if the letters would be too small to read. */
    static @Nullable Field paint(Pen pen, Board board, Rectangle area, Colours colours) {
        Level level = board.level();
        int cell = Math.min(area.width / (level.width() + 2), area.height / (level.height() + 2));
        if (cell < SMALLEST_CELL) {
            return null;
        }
        Field field = new Field(Field.centred(area, level.width() * cell, level.height() * cell), cell, new Cell(0, 0));
        Rectangle box = field.box();
        pen.block(GLASS, box.x - cell, box.y - cell, box.width + 2 * cell, box.height + 2 * cell);
        Map<Cell, Color> tints = new HashMap<>();
        board.food().forEach(food -> tints.put(food, colours.food()));
        for (int i = 0; i < board.snakes().size(); i++) {
            for (Cell segment : board.snakes().get(i).body()) {
                tints.put(segment, colours.snakes().get(i));
            }
        }
        List<String> rows = AsciiBoard.draw(board).lines().toList();
        int border = (rows.size() - level.height()) / 2;
        int columns = AsciiBoard.cellWidth(board.look());
        pen.g().setFont(new Font(Font.MONOSPACED, Font.BOLD, (int) (cell * (columns == 1 ? 1.05 : 0.85))));
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                Cell at = new Cell(x / columns - border, y - border);
                double middle = field.left(at) + cell * (x % columns + 0.5) / columns;
                // A plan's marks are left out, since the window draws it as a line.
                if (rows.get(y).charAt(x) != '+' || !level.contains(at)) {
                    pen.text(
                            tints.getOrDefault(at, Colours.MUTED),
                            rows.get(y).substring(x, x + 1),
                            middle,
                            field.top(at) + cell / 2.0,
                            0.5);
                }
            }
        }
        return field;
    }
}
