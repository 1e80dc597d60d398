package snake.app.play;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snake.app.game.Text;
import snake.app.scene.Action;
import snake.app.scene.Scene;

/** Which keys ask for which action. */
final class Keys {
    /** The keys of a Russian layout, and under each the letter in the same place on a US one. */
    private static final String RUSSIAN = "йцукенгшщзфывапролдячсмитьбю";

    private static final String LATIN = "qwertyuiopasdfghjklzxcvbnm,.";

    private static final List<String> NAMED =
            List.of("up", "down", "left", "right", "enter", "esc", "backspace", "space", "tab", "home", "end");

    private final Map<Action, List<String>> keys = new EnumMap<>(Action.class);

    Keys() {
        reset();
    }

    void reset() {
        keys.put(Action.UP, List.of("w", "up", "k"));
        keys.put(Action.DOWN, List.of("s", "down", "j"));
        keys.put(Action.LEFT, List.of("a", "left", "h"));
        keys.put(Action.RIGHT, List.of("d", "right", "l"));
        keys.put(Action.CONFIRM, List.of("enter"));
        keys.put(Action.BACK, List.of("esc", "backspace"));
        keys.put(Action.PAUSE, List.of("p", "space"));
        keys.put(Action.AUTOPILOT, List.of("tab"));
        keys.put(Action.FASTER, List.of("+", "="));
        keys.put(Action.SLOWER, List.of("-", "_"));
        keys.put(Action.PLAN, List.of("v"));
        keys.put(Action.STEP, List.of("."));
        keys.put(Action.START, List.of("home", "b"));
        keys.put(Action.END, List.of("end", "e"));
        keys.put(Action.HELP, List.of("?"));
        keys.put(Action.QUIT, List.of("q"));
    }

    @Nullable
    Action action(String key) {
        String name = normal(key);
        for (Map.Entry<Action, List<String>> entry : keys.entrySet()) {
            if (entry.getValue().contains(name)) {
                return entry.getKey();
            }
        }
        return null;
    }

    List<String> of(Action action) {
        return keys.getOrDefault(action, List.of());
    }

    /** For people who share a keyboard: 1 for an arrow, 0 for an action's first other key, and 2 for the rest. */
    int set(String key) {
        String name = normal(key);
        Action action = action(name);
        List<String> arrows = NAMED.subList(0, 4);
        if (action == null || arrows.contains(name)) {
            return 1;
        }
        return of(action).stream()
                                .filter(other -> !arrows.contains(other))
                                .toList()
                                .indexOf(name)
                        == 0
                ? 0
                : 2;
    }

    static boolean isKey(String name) {
        return NAMED.contains(name)
                || (name.length() == 1 && Text.printable(name).equals(name) && !name.isBlank());
    }

    /** Gives an action these keys, separated by spaces, and takes them from any other. */
    void bind(Action action, String names) {
        List<String> bound = new ArrayList<>();
        for (String name : names.replace('\t', ' ').split(" ", -1)) {
            if (!name.isEmpty() && !isKey(normal(name))) {
                throw new IllegalArgumentException(
                        "unknown key '" + Text.brief(name) + "'; use one character, or " + String.join(", ", NAMED));
            }
            if (!name.isEmpty() && !bound.contains(normal(name))) {
                bound.add(normal(name));
            }
        }
        for (Map.Entry<Action, List<String>> other : keys.entrySet()) {
            List<String> left = new ArrayList<>(other.getValue());
            left.removeAll(bound);
            other.setValue(left);
        }
        keys.put(action, bound);
    }

    /** Replaces an action's first key. If that was another's first, the two are swapped, so that no action is lost. */
    void makeFirst(Action action, String key) {
        Action owner = action(key);
        boolean swaps = owner != null
                && of(owner).get(0).equals(normal(key))
                && !of(action).isEmpty();
        String old = swaps ? of(action).get(0) : "";
        String owners = owner != null && swaps ? rest(owner) : "";
        bind(action, key + " " + (owner == action ? String.join(" ", of(action)) : rest(action)));
        if (owner != null && owner != action && swaps) {
            bind(owner, old + " " + owners);
        }
    }

    private String rest(Action action) {
        return of(action).stream().skip(1).collect(joining(" "));
    }

    private static String normal(String key) {
        String name = key.toLowerCase(Locale.ROOT);
        int russian = name.length() == 1 ? RUSSIAN.indexOf(name) : -1;
        return russian < 0 ? name : LATIN.substring(russian, russian + 1);
    }

    /** The action's keys as a player reads them. */
    List<String> labels(Action action) {
        List<String> labels = new ArrayList<>();
        for (String key : of(action)) {
            labels.add(key.length() == 1 ? key : Character.toUpperCase(key.charAt(0)) + key.substring(1));
        }
        return labels;
    }

    Scene.Hint hint(Action action, String label) {
        return new Scene.Hint(of(action).isEmpty() ? "(no key)" : labels(action).get(0), label, action);
    }
}
