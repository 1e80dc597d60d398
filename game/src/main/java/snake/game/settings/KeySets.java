package snake.game.settings;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.scene.Action;
import snake.game.scene.Command;

/** Shares the steering keys among three people: each direction's first letter, the arrows, and the other letters. */
public record KeySets(Keys keys) {
    public static final int FIRST = 0;
    static final int ARROWS = 1;
    static final int THIRD = 2;
    public static final int COUNT = 3;

    private static final List<List<String>> SPARES = List.of(List.of("k", "h", "j", "l"), List.of("w", "a", "s", "d"));
    private static final List<String> NUMBER_PAD = List.of("8", "4", "2", "6");

    /** The set of a key when there is a third person. */
    public int setOf(Command.Key key) {
        return spareAction(key) == null ? boundSet(key) : THIRD;
    }

    public int boundSet(Command.Key key) {
        String name = keys.boundName(key);
        Action action = keys.action(key);
        if (action == null || Bindings.isArrow(name)) {
            return ARROWS;
        }
        List<String> letters = new ArrayList<>(keys.bindings.of(action));
        letters.removeIf(Bindings::isArrow);
        return letters.indexOf(name) == 0 ? FIRST : THIRD;
    }

    /** The way that a key steers the third person, if it is one of the spares. */
    @Nullable
    public Action spareAction(Command.Key key) {
        String name = Bindings.normal(key.name());
        String foreign = KeyboardLayout.placeOfForeign(Bindings.lower(key.name()));
        List<String> spares = spares();
        for (int i = 0; i < spares.size(); i++) {
            if (name.equals(keys.letterAt(spares.get(i))) || foreign.equals(spares.get(i))) {
                return Keys.CROSS.get(i);
            }
        }
        return null;
    }

    /** Places for the third person when rebinding has left them without a key for some direction; else none. */
    private List<String> spares() {
        if (bound(THIRD).size() == Keys.CROSS.size()) {
            return List.of();
        }
        return SPARES.stream().filter(this::isFree).findFirst().orElse(NUMBER_PAD);
    }

    private boolean isFree(List<String> places) {
        for (int i = 0; i < places.size(); i++) {
            Command.Key key = new Command.Key(keys.letterAt(places.get(i)));
            Action action = keys.action(key);
            if (action != null && (action != Keys.CROSS.get(i) || boundSet(key) != THIRD)) {
                return false;
            }
        }
        return true;
    }

    private List<String> bound(int set) {
        List<String> letters = new ArrayList<>();
        for (Action action : Keys.CROSS) {
            keys.characters(action).stream()
                    .filter(letter -> boundSet(new Command.Key(letter)) == set)
                    .findFirst()
                    .ifPresent(letters::add);
        }
        return letters;
    }

    public String label(int set) {
        if (set == ARROWS) {
            return "arrows";
        }
        List<String> letters = new ArrayList<>(set == THIRD ? spares() : List.of());
        letters.replaceAll(keys::letterAt);
        return String.join("", letters.isEmpty() ? bound(set) : letters);
    }
}
