package snake.game.scene;

import java.util.List;

/**
 * Words to show: a menu, a page of text, or a card over the board.
 *
 * @param lines sentences, which a front end wraps
 * @param selected the entry under the cursor, or -1
 */
public record Panel(Kind kind, String title, List<String> lines, List<Entry> entries, int selected) {
    public enum Kind {
        HOME,
        PAGE,
        CARD
    }

    /** A row of a menu or a table. */
    public record Entry(String label, String value, Control control) {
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

    /** The first entry in view, where there is room for only so many. */
    public int firstShown(int room) {
        return Math.max(0, Math.min(selected - room / 2, entries.size() - room));
    }

    public static Panel card(String title, List<String> lines) {
        return new Panel(Kind.CARD, title, lines, List.of(), -1);
    }
}
