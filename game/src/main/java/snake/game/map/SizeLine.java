package snake.game.map;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.engine.Level;

/** Two numbers above a map: its size in either order, with or without the border. */
record SizeLine(Excerpt line, int lineCount, int first, int second) {
    private static final Pattern PAIR = Pattern.compile("\\s*+(\\d{1,6}+)\\s*+[xX×*,;]?\\s*+(\\d{1,6})");
    private static final Pattern NUMBER = Pattern.compile("\\s*+\\d{1,4}");

    static @Nullable SizeLine find(List<Excerpt> lines) {
        if (lines.size() < 3) {
            return null;
        }
        boolean twoLines = isNumber(lines.get(0)) && isNumber(lines.get(1)) && !isNumber(lines.get(2));
        Matcher pair = PAIR.matcher(lines.get(0).text + (twoLines ? " " + lines.get(1).text : ""));
        if (!pair.matches() || lines.get(0).text.strip().matches("\\d{5,}")) {
            return null;
        }
        int first = Integer.parseInt(pair.group(1));
        int second = Integer.parseInt(pair.group(2));
        return Math.min(first, second) < 2 ? null : new SizeLine(lines.get(0), twoLines ? 2 : 1, first, second);
    }

    private static boolean isNumber(Excerpt line) {
        return NUMBER.matcher(line.text).matches();
    }

    void check(Level level, int rowCount) {
        int border = rowCount - level.height();
        if (!is(level.width(), level.height()) && !is(level.width() + border, rowCount)) {
            String withBorder =
                    border == 0 ? "" : ", or " + (level.width() + border) + "x" + rowCount + " with its border";
            throw line.error(
                    0,
                    "the size is given as " + first + " by " + second + ", but the map is " + level.width() + "x"
                            + level.height() + withBorder);
        }
    }

    private boolean is(int width, int height) {
        return (first == width && second == height) || (first == height && second == width);
    }
}
