package snake.app.terminal;

import snake.engine.Cell;
import snake.game.scene.Board;

/** Draws a field at two cells a character, one above the other, so that cells stay square. */
final class HalfHeight {
    private static final byte BODY = 1;
    private static final byte HEAD = 2;
    private static final byte FOOD = 3;
    private static final byte PLAN = 4;

    private HalfHeight() {}

    /** Obstacles and rivals would differ from the body by colour alone, so those boards scroll instead. */
    static boolean suits(Board board, Skin skin, Capabilities can) {
        return skin.isDrawn()
                && can.unicode()
                && can.colour()
                && board.snakes().size() == 1
                && board.level().walls().isEmpty();
    }

    static void paint(Canvas canvas, Board board, Viewport view, Palette palette) {
        int width = view.width();
        byte[] cells = new byte[width * (view.height() + 1)];
        for (Cell cell : board.snakes().get(0).plan()) {
            cells[cell.y() * width + cell.x()] = PLAN;
        }
        for (Cell cell : board.food()) {
            cells[cell.y() * width + cell.x()] = FOOD;
        }
        byte part = HEAD;
        for (Cell cell : board.snakes().get(0).body()) {
            cells[cell.y() * width + cell.x()] = part;
            part = BODY;
        }
        for (int y = 0; y < view.height(); y += 2) {
            for (int x = 0; x < width; x++) {
                pair(
                        canvas,
                        view.left() + x,
                        view.top() + y / 2,
                        cells[y * width + x],
                        cells[(y + 1) * width + x],
                        palette);
            }
        }
    }

    /** Food is half as wide as a segment, and the head has the text's own colour: the strongest contrast there is. */
    private static void pair(Canvas canvas, int x, int y, byte upper, byte lower, Palette palette) {
        int snake = palette.snake(0);
        if (upper == HEAD || lower == HEAD) {
            int other = upper == HEAD ? lower : upper;
            canvas.put(
                    x,
                    y,
                    upper == HEAD ? "▀" : "▄",
                    Style.on(other == BODY ? snake : other == FOOD ? palette.food() : Style.PLAIN));
        } else if (upper == FOOD) {
            canvas.put(x, y, lower == FOOD ? "▌" : lower == BODY ? "▙" : "▘", palette.food());
        } else if (lower == FOOD) {
            canvas.put(x, y, upper == BODY ? "▛" : "▖", palette.food());
        } else if (upper == BODY || lower == BODY) {
            canvas.put(
                    x,
                    y,
                    upper == lower ? "█" : upper == BODY ? "▀" : "▄",
                    snake | Style.on(upper == PLAN || lower == PLAN ? Style.BLUE : Style.PLAIN));
        } else if (upper == PLAN || lower == PLAN) {
            canvas.put(x, y, upper == lower ? ":" : upper == PLAN ? "˙" : ".", Style.BOLD);
        }
    }
}
