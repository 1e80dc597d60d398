package snake.game.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Text taken out of a file. Each character remembers its place there, so that an error can point at it. */
final class Excerpt {
    /** Room for the tallest map, with comments between its rows. */
    private static final int MAX_LINES = 10_000;

    final String text;
    private final String file;

    /** One for each character, and one for the end. */
    private final int[] offsets;

    private Excerpt(String file, String text, int[] offsets) {
        this.file = file;
        this.text = text;
        this.offsets = offsets;
    }

    /** A whole file, whose lines end in {@code \n}. */
    static Excerpt of(String file) {
        int[] offsets = new int[file.length() + 1];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = i;
        }
        return new Excerpt(file, file, offsets);
    }

    int length() {
        return text.length();
    }

    Excerpt slice(int from, int to) {
        return new Excerpt(file, text.substring(from, to), Arrays.copyOfRange(offsets, from, to + 1));
    }

    Excerpt from(int index) {
        return slice(index, length());
    }

    /** Without trailing spaces, and without the blank lines at either end. */
    List<Excerpt> lines() {
        List<Excerpt> lines = new ArrayList<>();
        int end = text.stripTrailing().length();
        int start = text.lastIndexOf('\n', length() - text.stripLeading().length()) + 1;
        while (start < end) {
            if (lines.size() == MAX_LINES) {
                throw error(start, "the map is too tall: the limit is 1,024 cells a side");
            }
            int next = endOfLine(start);
            lines.add(slice(
                    start, start + text.substring(start, next).stripTrailing().length()));
            start = next + 1;
        }
        return lines;
    }

    int endOfLine(int index) {
        int end = text.indexOf('\n', index);
        return end < 0 ? length() : end;
    }

    static Excerpt join(List<Excerpt> lines) {
        Builder joined = new Builder();
        lines.forEach(line -> joined.add(line).add('\n', line, line.length()));
        return joined.build();
    }

    String place(int index) {
        int offset = offsets[Math.min(index, length())];
        int line = 1;
        int start = 0;
        for (int at = file.indexOf('\n'); at >= 0 && at < offset; at = file.indexOf('\n', at + 1)) {
            line++;
            start = at + 1;
        }
        return "line " + line + ", column " + (file.codePointCount(start, offset) + 1);
    }

    IllegalArgumentException error(int index, String problem) {
        return new IllegalArgumentException(place(index) + ": " + problem);
    }

    static final class Builder {
        private final StringBuilder text = new StringBuilder();
        private int[] offsets = new int[8];
        private String file = "";

        /** Adds a character that stands for the one at {@code index} of {@code source}. */
        Builder add(int character, Excerpt source, int index) {
            int at = text.length();
            if (at + 3 > offsets.length) {
                offsets = Arrays.copyOf(offsets, 2 * offsets.length);
            }
            file = source.file;
            text.appendCodePoint(character);
            Arrays.fill(offsets, at, text.length(), source.offsets[index]);
            offsets[text.length()] = source.offsets[Math.min(index + 1, source.length())];
            return this;
        }

        Builder add(Excerpt source) {
            for (int i = 0; i < source.length(); i++) {
                add(source.text.charAt(i), source, i);
            }
            return this;
        }

        boolean isAtStartOfLine() {
            return text.length() == 0 || text.charAt(text.length() - 1) == '\n';
        }

        Excerpt build() {
            return new Excerpt(file, text.toString(), offsets);
        }
    }
}
