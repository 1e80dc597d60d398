package snake.game.scene;

import java.util.ArrayList;
import java.util.List;
import snake.game.setup.Scenery;

/**
 * Words to show: a menu, a page of text, a map of stages, or a card over the board.
 *
 * @param lines sentences, which a front end wraps
 * @param selected the entry under the cursor, or -1
 * @param badge the medal that a card shows: {@code gold}, {@code silver} or {@code bronze}; or empty
 */
public record Panel(Kind kind, String title, List<String> lines, List<Entry> entries, int selected, String badge) {
    /** The most stages in a row of a map. */
    public static final int MAP_COLUMNS = 6;

    /** Ends a name that is being typed. */
    public static final String CARET = "_";

    public enum Kind {
        HOME,
        PAGE,
        CARD,
        /** Its entries are made by {@link Entry#stage}, and lie in the {@link #rows}. It has up to three lines. */
        MAP
    }

    /** A row of a menu or a table, or a stage on a map. Only a stage has a {@code group} and a {@code scenery}. */
    public record Entry(String label, String value, Control control, String group, Scenery scenery) {
        public Entry(String label, String value, Control control) {
            this(label, value, control, "", Scenery.NIGHT);
        }

        /** Its {@code state} is gold, silver, bronze, open, skipped or locked. */
        public static Entry stage(String number, String state, String world, Scenery scenery) {
            return new Entry(number, state, Control.BUTTON, world, scenery);
        }

        public boolean isLocked() {
            return value.equals("locked");
        }

        /** Whether left and right change its value. */
        public boolean adjustable() {
            return control == Control.CHOICE;
        }
    }

    public enum Control {
        BUTTON,
        CHOICE,
        TEXT
    }

    /** A row of a map: the entries from {@code first} up to, but not including, {@code end}. */
    public record Row(int first, int end) {}

    public Panel(Kind kind, String title, List<String> lines, List<Entry> entries, int selected) {
        this(kind, title, lines, entries, selected, "");
    }

    public Panel withBadge(String medal) {
        return new Panel(kind, title, lines, entries, selected, medal);
    }

    /** The stars that stand for a medal, from 1 for bronze to 3 for gold; 0 for any other word. */
    public static int stars(String medal) {
        return List.of("bronze", "silver", "gold").indexOf(medal) + 1;
    }

    /** The first entry in view, where there is room for only so many. */
    public int firstShown(int room) {
        return Math.max(0, Math.min(selected - room / 2, entries.size() - room));
    }

    /** The rows of a map. Each group starts a row, and wraps after {@link #MAP_COLUMNS} entries. */
    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        int first = 0;
        for (int i = 1; i <= entries.size(); i++) {
            if (i == entries.size()
                    || i - first == MAP_COLUMNS
                    || !entries.get(i).group().equals(entries.get(first).group())) {
                rows.add(new Row(first, i));
                first = i;
            }
        }
        return rows;
    }

    /** The first row of a map in view, where there is room for only so many. */
    public int firstRowShown(int room) {
        List<Row> rows = rows();
        int above = (int) rows.stream().filter(row -> row.end() <= selected).count();
        return Math.max(0, Math.min(above - room / 2, rows.size() - room));
    }

    public static Panel card(String title, List<String> lines) {
        return new Panel(Kind.CARD, title, lines, List.of(), -1);
    }
}
