package snake.app.terminal;

import java.util.Collections;
import java.util.List;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.game.scene.Board;
import snake.game.setup.Look;

/**
 * The characters of one look. Every cell's string is as wide as {@code floor}.
 *
 * @param joints where the body is drawn as a line: its glyph for each set of joined sides, with a bit for each
 *     {@link Direction}; else empty, and {@code body} and {@code head} serve
 * @param frame the four corners, then the top and the side; empty for no border
 */
record Skin(String floor, String wall, String food, String body, String head, String joints, List<String> frame) {
    private static final Skin LINES =
            new Skin("  ", "▒▒", "()", "", "◄►▲▼", "■━━━┃┛┗ ┃┓┏ ┃", List.of("╭", "╮", "╰", "╯", "─", "│"));
    private static final Skin ASCII =
            new Skin("  ", "##", "()", "", "<>^v", "o===|++ |++ |", List.of("+", "+", "+", "+", "-", "|"));
    private static final Skin RETRO =
            new Skin("  ", "##", "00", "OO", "OO", "", List.of("++", "++", "++", "++", "=", "||"));
    private static final Skin BEANS = new Skin(".", "*", "#", "O", "O", "", List.of());
    private static final Skin POCKET = new Skin(" ", "*", "$", "X", "H", "", Collections.nCopies(6, "*"));

    static Skin of(Look look, boolean unicode) {
        return switch (look) {
            case CLASSIC, HANDHELD -> unicode ? LINES : ASCII;
            case RETRO -> RETRO;
            case BEANS -> BEANS;
            case POCKET -> POCKET;
        };
    }

    int frameWidth() {
        return frame.isEmpty() ? 0 : frame.get(0).length();
    }

    int cellWidth() {
        return floor.length();
    }

    /** Whether this is our own art, which may be restyled, and not a classic screen that must stay as it was. */
    boolean isDrawn() {
        return !joints.isEmpty();
    }

    /** Segment {@code i} of a snake, from 0 at the head. */
    String segment(Board.Figure snake, int i) {
        if (!isDrawn()) {
            return i == 0 ? head : body;
        }
        List<Cell> cells = snake.body();
        int sides = i == 0 ? 0 : 1 << Board.way(cells.get(i), cells.get(i - 1)).ordinal();
        if (i + 1 < cells.size()) {
            sides |= 1 << Board.way(cells.get(i), cells.get(i + 1)).ordinal();
        }
        int right = 1 << Direction.RIGHT.ordinal();
        char first = i == 0 ? head.charAt(snake.heading().ordinal()) : joints.charAt(sides);
        return new String(new char[] {first, (sides & right) == 0 ? ' ' : joints.charAt(right)});
    }
}
