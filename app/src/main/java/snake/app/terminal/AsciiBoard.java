package snake.app.terminal;

import snake.engine.Cell;
import snake.engine.Level;
import snake.game.scene.Board;
import snake.game.setup.Look;

/** A whole board as plain ASCII, in its mode's look. */
public final class AsciiBoard {
    private AsciiBoard() {}

    /** A line a row, without trailing spaces. */
    public static String draw(Board board) {
        Skin skin = Skin.of(board.look(), false);
        Level level = board.level();
        int frameRows = Math.min(1, skin.frameWidth());
        Canvas canvas = new Canvas(
                level.width() * skin.cellWidth() + 2 * skin.frameWidth(),
                level.height() + 2 * frameRows,
                Capabilities.PLAIN);
        Viewport view = new Viewport(
                new Cell(0, 0), level.width(), level.height(), skin.frameWidth(), frameRows, skin.cellWidth(), false);
        new BoardPainter(canvas, board, skin, view, Palette.STANDARD).paint();
        return canvas.toString();
    }

    /** Columns a cell. A border, where the look has one, is one cell thick. */
    public static int cellWidth(Look look) {
        return Skin.of(look, false).cellWidth();
    }
}
