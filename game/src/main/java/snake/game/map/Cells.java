package snake.game.map;

import java.util.List;

/** Makes each cell of a map one character. */
final class Cells {
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private Cells() {}

    /** Undoes what word processors, web pages and emoji keyboards do to characters. */
    static Excerpt plainCharacters(Excerpt text) {
        Excerpt.Builder plain = new Excerpt.Builder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.text.charAt(i);
            switch (c) {
                case '\u200b', '\ufe0e', '\ufe0f', '\ufeff' -> {}
                case '“', '”' -> plain.add('"', text, i);
                case '‘', '’' -> plain.add('\'', text, i);
                case '…' -> plain.add('.', text, i).add('.', text, i).add('.', text, i);
                default -> {
                    int narrow = c >= '！' && c <= '～' ? c - FULL_WIDTH_OFFSET : c;
                    plain.add(Character.getType(c) == Character.SPACE_SEPARATOR ? ' ' : narrow, text, i);
                }
            }
        }
        return plain.build();
    }

    /** The rows without their indentation, and without whatever stands between their cells. */
    static List<Excerpt> split(List<Excerpt> lines) {
        if (lines.isEmpty()) {
            return lines;
        }
        List<Excerpt> rows = unindent(lines);
        for (char separator : ",;\t ".toCharArray()) {
            if (rows.stream().allMatch(row -> isSeparated(row.text, separator))) {
                return rows.stream().map(row -> separate(row, separator)).toList();
            }
        }
        int corner = rows.get(0).text.codePointAt(0);
        if (corner == '█'
                && rows.stream()
                        .allMatch(row -> row.text.replaceAll("(.)\\1", "").isEmpty())) {
            return rows.stream().map(row -> halve(row, true)).toList();
        }
        // An emoji is as wide as two spaces.
        boolean emoji = corner >= 0x1F000 || corner == '⬛' || corner == '⬜';
        boolean uneven = rows.stream().map(Cells::width).distinct().count() > 1;
        return emoji && uneven ? rows.stream().map(row -> halve(row, false)).toList() : rows;
    }

    private static int width(Excerpt row) {
        return row.text.codePointCount(0, row.length());
    }

    private static List<Excerpt> unindent(List<Excerpt> lines) {
        int indent = lines.stream()
                .filter(line -> line.length() > 0)
                .mapToInt(line -> line.length() - line.text.stripLeading().length())
                .min()
                .orElse(0);
        return lines.stream()
                .map(line -> line.from(Math.min(indent, line.length())))
                .toList();
    }

    /** A space between cells must keep the beat, since a space is also floor. Other separators may have empty cells. */
    private static boolean isSeparated(String row, char separator) {
        if (separator == ' ') {
            int[] characters = row.codePoints().toArray();
            for (int i = 1; i < characters.length; i += 2) {
                if (characters[i] != ' ') {
                    return false;
                }
            }
            return characters.length > 2;
        }
        String[] cells = row.split(String.valueOf(separator), -1);
        for (String cell : cells) {
            if (cell.strip().codePoints().count() > 1) {
                return false;
            }
        }
        return cells.length > 1;
    }

    private static Excerpt separate(Excerpt row, char separator) {
        Excerpt.Builder cells = new Excerpt.Builder();
        boolean filled = false;
        int column = 0;
        for (int at = 0; at < row.length(); at = row.text.offsetByCodePoints(at, 1)) {
            int c = row.text.codePointAt(at);
            if (separator == ' ') {
                if (column++ % 2 == 0) {
                    cells.add(c, row, at);
                }
            } else if (c == separator) {
                if (!filled) {
                    cells.add('.', row, at);
                }
                filled = false;
            } else if (c != ' ') {
                cells.add(c, row, at);
                filled = true;
            }
        }
        return cells.build();
    }

    /** Drops the second of each pair of spaces, or of each pair of any character. */
    private static Excerpt halve(Excerpt row, boolean any) {
        Excerpt.Builder half = new Excerpt.Builder();
        for (int at = 0; at < row.length(); at++) {
            half.add(row.text.charAt(at), row, at);
            at += any || row.text.startsWith("  ", at) ? 1 : 0;
        }
        return half.build();
    }

    /** Refuses a map, in our notation, whose border would be whole if a row had not lost or gained cells. */
    static void checkWidths(List<Excerpt> rows) {
        if (rows.isEmpty()
                || !rows.get(0).text.matches("#++")
                || !rows.get(rows.size() - 1).text.matches("#++")) {
            return;
        }
        int width = rows.get(0).length();
        for (Excerpt row : rows) {
            if (row.length() == 0) {
                throw row.error(0, "an empty line inside the map");
            }
            boolean walled = row.text.strip().startsWith("#") && row.text.endsWith("#");
            if (walled && row.length() != width && row.text.matches("[#. XxHh@$<>^vV]++")) {
                throw row.error(Math.min(width, row.length() - 1), uneven(row.length(), width));
            }
        }
    }

    static String uneven(int width, int first) {
        return "this row has " + width + " cells, but the first has " + first;
    }
}
