package snake.engine;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line below a map, such as {@code snake: 3 0 left}, which says where a snake's head is and which way it faces. */
record SnakeLine(Cell head, Direction heading) {
    private static final Pattern FORM = Pattern.compile("snake: (\\d{1,4}) (\\d{1,4}) (left|right|up|down)");

    /** Null if the line has another form. */
    static @Nullable SnakeLine parse(String line) {
        Matcher parts = FORM.matcher(line.strip());
        if (!parts.matches()) {
            return null;
        }
        return new SnakeLine(
                new Cell(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))),
                Direction.valueOf(parts.group(3).toUpperCase(Locale.ROOT)));
    }

    @Override
    public String toString() {
        return "snake: " + head + " " + heading.name().toLowerCase(Locale.ROOT);
    }
}
