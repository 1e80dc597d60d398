package snake.app.play;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snake.app.scene.Action;
import snake.app.scene.Scene;

/** Which keys ask for which action. */
final class Keys {
    /** The keys of a Russian layout, and under each the letter in the same place on a US one. */
    private static final String RUSSIAN = "йцукенгшщзфывапролдячсмитьбю";

    private static final String LATIN = "qwertyuiopasdfghjklzxcvbnm,.";

    private final Map<Action, List<String>> keys = new EnumMap<>(Action.class);

    Keys() {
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

    private static String normal(String key) {
        String name = key.toLowerCase(Locale.ROOT);
        int russian = name.length() == 1 ? RUSSIAN.indexOf(name) : -1;
        return russian < 0 ? name : LATIN.substring(russian, russian + 1);
    }

    /** The action's keys as a player reads them. */
    List<String> labels(Action action) {
        List<String> labels = new ArrayList<>();
        for (String key : keys.getOrDefault(action, List.of())) {
            labels.add(key.length() == 1 ? key : Character.toUpperCase(key.charAt(0)) + key.substring(1));
        }
        return labels;
    }

    Scene.Hint hint(Action action, String label) {
        return new Scene.Hint(labels(action).get(0), label, action);
    }
}
