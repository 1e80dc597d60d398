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
    static final int WHITE = 8;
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
            // Attributes and default colours come back only through a reset.
            boolean reset = (from & ~to & (BOLD | FAINT | REVERSE)) != 0
                    || (fore(from) != 0 && fore(to) == 0)
                    || (back(from) != 0 && back(to) == 0);
            int kept = reset ? PLAIN : from;
            add(codes, reset, 0);
            add(codes, (to & ~kept & BOLD) != 0, 1);
            add(codes, (to & ~kept & FAINT) != 0, 2);
            add(codes, (to & ~kept & REVERSE) != 0, 7);
            add(codes, fore(to) != fore(kept), 29 + fore(to));
            add(codes, back(to) != back(kept), 39 + back(to));
            out.append(codes);
        }
        out.append('m');
    }

    private static int fore(int style) {
        return style & 15;
    }

    private static int back(int style) {
        return (style >> 4) & 15;
    }

    private static void add(StringJoiner codes, boolean needed, int code) {
        if (needed) {
            codes.add(Integer.toString(code));
        }
    }
}
