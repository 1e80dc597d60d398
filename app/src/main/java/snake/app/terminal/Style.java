package snake.app.terminal;

import java.util.StringJoiner;

/**
 * A character's colours and attributes, packed in an int. Only the eight basic colours are used: each terminal theme
 * makes those legible on its own background.
 */
final class Style {
    static final int PLAIN = 0;
    static final int BLACK = 1;
    static final int RED = 2;
    static final int GREEN = 3;
    static final int YELLOW = 4;
    static final int BLUE = 5;
    static final int MAGENTA = 6;
    static final int CYAN = 7;
    static final int BOLD = 1 << 8;
    static final int FAINT = 1 << 9;
    static final int REVERSE = 1 << 10;

    private Style() {}

    /** A colour as a background. */
    static int on(int colour) {
        return colour << 4;
    }

    /** What is left of a style on a terminal without colour. */
    static int monochrome(int style) {
        return style & (BOLD | REVERSE);
    }

    /** Writes the escape code that changes one style to another. */
    static void change(StringBuilder out, int from, int to) {
        out.append("\033[");
        if (to != PLAIN) {
            StringJoiner codes = new StringJoiner(";");
            if (from != PLAIN) {
                codes.add("0");
            }
            add(codes, to & BOLD, 1);
            add(codes, to & FAINT, 2);
            add(codes, to & REVERSE, 7);
            add(codes, to & 15, 29 + (to & 15));
            add(codes, (to >> 4) & 15, 39 + ((to >> 4) & 15));
            out.append(codes);
        }
        out.append('m');
    }

    private static void add(StringJoiner codes, int present, int code) {
        if (present != 0) {
            codes.add(Integer.toString(code));
        }
    }
}
