package snake.game.map;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A string, character or number in source code.
 *
 * @param value what it stands for, with its escapes worked out
 * @param end the index after it
 */
record Literal(Excerpt value, int start, int end) {
    /** C++'s, Rust's and Python's raw strings, C#'s verbatim ones, and the plain quotes. */
    private static final Pattern OPENING = Pattern.compile("R\"(\\w{0,16})\\(|r(#{1,9})\"|[r@]?(\"\"\"|'''|[\"'`])");

    private static final Pattern CODE_POINT =
            Pattern.compile("u\\{([0-9a-fA-F]{1,5})\\}|u([0-9a-fA-F]{4})|U000([0-9a-fA-F]{5})|x([0-9a-fA-F]{2})");

    /** The quoted text that opens at {@code start}; null if none does. An apostrophe that is alone on its line opens none. */
    static @Nullable Literal quoted(Excerpt code, int start) {
        char first = code.text.charAt(start);
        if ("Rr@\"'`".indexOf(first) < 0) {
            return null;
        }
        Matcher opening = OPENING.matcher(code.text).region(start, code.length());
        if (!opening.lookingAt()) {
            return null;
        }
        String closing = opening.group(1) != null
                ? ")" + opening.group(1) + "\""
                : opening.group(2) != null ? "\"" + opening.group(2) : opening.group(3);
        boolean raw = "Rr@".indexOf(first) >= 0;
        Excerpt.Builder value = new Excerpt.Builder();
        for (int at = opening.end(); at < code.length(); ) {
            char c = code.text.charAt(at);
            if (code.text.startsWith(closing, at)) {
                return new Literal(value.build(), start, at + closing.length());
            } else if (c == '\n' && closing.equals("'")) {
                return null;
            } else if (c == '\\' && !raw && at + 1 < code.length()) {
                at = escape(code, at, value, closing.length() == 1);
            } else {
                value.add(c, code, at++);
            }
        }
        throw code.error(start, "this quote is never closed");
    }

    /** Returns the index after the escape. */
    private static int escape(Excerpt code, int start, Excerpt.Builder value, boolean skipsIndent) {
        int at = start + 1;
        char c = code.text.charAt(at);
        Matcher number = CODE_POINT.matcher(code.text.substring(at, Math.min(at + 10, code.length())));
        if (number.lookingAt()) {
            value.add(Integer.parseInt(number.group().replaceAll("[uUx{}]", ""), 16), code, start);
            return at + number.end();
        }
        at++;
        switch (c) {
            case 'n' -> value.add('\n', code, start);
            case 't' -> value.add('\t', code, start);
            case 's' -> value.add(' ', code, start);
            case 'r', '0' -> {}
            case '\n' -> {
                while (skipsIndent && code.text.startsWith(" ", at)) {
                    at++;
                }
            }
            default -> value.add(c, code, start);
        }
        return at;
    }

    boolean isOneCell() {
        String text = value.text;
        return text.codePointCount(0, text.length()) == 1 && !text.equals("\n");
    }
}
