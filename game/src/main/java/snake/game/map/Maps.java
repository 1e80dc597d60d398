package snake.game.map;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.engine.Level;

/** Reads a map: in our own notation if it is that, and else by taking off whatever it was pasted with. */
public final class Maps {
    private static final Pattern PLACE = Pattern.compile("line (\\d+), column (\\d+)");

    /** The letters of the portals, as the header gives them; empty if it has none. */
    private final String portals;

    private Maps(String portals) {
        this.portals = portals;
    }

    /**
     * The text's lines end in {@code \n}.
     *
     * @param portals the letters that the header declares, on line {@code portalsLine}; or empty
     * @throws IllegalArgumentException with the line and column, if the map is ambiguous
     */
    public static Level read(String text, String portals, int portalsLine) {
        try {
            return new Maps(portals).read(text);
        } catch (IllegalArgumentException refusal) {
            // The engine gets the portals below the map, where they move no row, so its line for them is not the
            // file's.
            String message = String.valueOf(refusal.getMessage());
            throw portals.isEmpty()
                    ? refusal
                    : new IllegalArgumentException(
                            message.replaceFirst("^line \\d+:", "line " + portalsLine + ":"), refusal);
        }
    }

    private Level withPortals(String map) {
        return Level.parse(portals.isEmpty() ? map : map + "\nportals: " + portals);
    }

    private Level read(String text) {
        // A colon would let in the lines of a game's position, which a level file does not have.
        if (text.indexOf(':') >= 0) {
            return readLeniently(text);
        }
        try {
            return withPortals(text);
        } catch (IllegalArgumentException notOurNotation) {
            return readLeniently(text);
        }
    }

    private Level readLeniently(String text) {
        List<Excerpt> lines =
                Margin.remove(Cells.plainCharacters(Html.text(Excerpt.of(text))).lines());
        lines = Comments.withoutTitles(lines);
        SizeLine size = SizeLine.find(lines);
        lines = size == null ? lines : lines.subList(size.lineCount(), lines.size());
        Excerpt fromCode = SourceCode.map(Excerpt.join(lines));
        List<Excerpt> rows = Cells.split(Comments.remove(fromCode == null ? lines : fromCode.lines()));
        rows = Legend.redraw(rows, portals);
        Cells.checkWidths(rows);
        Level level = parse(rows);
        if (size != null) {
            size.check(level, rows.size());
        }
        return level;
    }

    /** Moves the places in an error from the redrawn rows back to the file. */
    private Level parse(List<Excerpt> rows) {
        try {
            return withPortals(Excerpt.join(rows).text);
        } catch (IllegalArgumentException refusal) {
            String message = String.valueOf(refusal.getMessage());
            StringBuilder moved = new StringBuilder();
            int done = 0;
            for (Matcher place = PLACE.matcher(message); place.find(); done = place.end()) {
                Excerpt row = rows.get(Math.min(Integer.parseInt(place.group(1)), rows.size()) - 1);
                moved.append(message, done, place.start()).append(row.place(Integer.parseInt(place.group(2)) - 1));
            }
            throw new IllegalArgumentException(moved + message.substring(done), refusal);
        }
    }
}
