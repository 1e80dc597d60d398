package snake.gym;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import snake.engine.Level;
import snake.game.setup.BuiltInPilot;
import snake.game.setup.Flags;
import snake.game.setup.Mode;
import snake.game.setup.OptionValues;
import snake.game.setup.Options;
import snake.game.setup.Rule;
import snake.game.setup.Setup;
import snake.game.text.Text;
import snake.game.text.UsageException;
import snake.store.UserFiles;

/** An environment's options, checked. Those that describe the game are read as the command line reads them. */
public final class GymSettings {
    private static final int USUAL_SIDE = 10;
    private static final List<String> OWN_OPTIONS =
            List.of("mode", "size", "level", "twists", "rivals", "observation", "actions", "max_hunger");

    final Setup setup;
    final Set<Kind> kinds;
    final Actions actions;
    final Masks masks;
    final Observer observer;

    /** So many moves without a meal cut an episode short. */
    final int maxHunger;

    private final String observation;

    /** Takes names and values in turn. Throws {@link IllegalArgumentException}, in the command line's words. */
    public GymSettings(String[] options) throws IOException {
        Map<String, String> given = new HashMap<>();
        Options asked = new Options(Mode.FILL);
        asked.pilot = "snake_gym";
        for (int i = 0; i < options.length; i += 2) {
            given.put(options[i], options[i + 1]);
            set(asked, options[i], options[i + 1]);
        }
        if (given.containsKey("size") && given.containsKey("level")) {
            throw new UsageException("size and level do not go together: a level has its own size");
        }
        if (asked.field == null && asked.level == null && !given.containsKey("mode")) {
            asked.field = Level.open(USUAL_SIDE, USUAL_SIDE);
        }
        setup = asked.resolve();
        if (setup.start(0).isOver()) {
            throw new UsageException("with this length, the game is over before its first move");
        }
        kinds = Kind.in(setup);
        observation = Text.choose(
                "observation", given.getOrDefault("observation", "grid"), List.of("grid", "window", "features"));
        Actions usual = observation.equals("grid") ? Actions.ABSOLUTE : Actions.RELATIVE;
        actions = Text.choose("actions", given.getOrDefault("actions", usual.toString()), List.of(Actions.values()));
        masks = new Masks(actions);
        observer = observer(setup.level(), setup.rules().wrap());
        int limit = setup.level().stallLimit();
        maxHunger =
                OptionValues.count("max_hunger", given.getOrDefault("max_hunger", Integer.toString(limit)), 1, limit);
    }

    private static void set(Options asked, String name, String value) throws IOException {
        switch (name) {
            case "level" -> asked.level = UserFiles.ofUser().levelFinder().find(value);
            case "twists" -> Flags.set(asked, "twist", value);
            case "rivals" -> addRival(asked, value);
            case "observation", "actions", "max_hunger" -> {}
            default -> Flags.set(asked, name.replace('_', '-'), value);
        }
    }

    private static void addRival(Options asked, String name) {
        if (asked.versus.size() == Options.MAX_SNAKES - 1) {
            throw new UsageException("rivals takes at most " + (Options.MAX_SNAKES - 1) + " pilots");
        }
        asked.versus.add(
                Text.choose("rival", name, List.of(BuiltInPilot.values())).toString());
    }

    /** The names of all the options that it reads. */
    public static String[] names() {
        Stream<String> rules = Arrays.stream(Rule.values())
                .filter(Rule::hasOption)
                .map(rule -> rule.flag().replace('-', '_'));
        return Stream.concat(OWN_OPTIONS.stream(), rules).toArray(String[]::new);
    }

    /** The chosen kind of observation, for games on a level. */
    Observer observer(Level level, boolean wraps) {
        return switch (observation) {
            case "window" -> new WindowObserver(level, wraps);
            case "features" -> new FeatureObserver(level, wraps);
            default -> new GridObserver(level, kinds);
        };
    }

    public int[] shape() {
        return observer.shape();
    }

    /** The greatest byte of an observation, or 0 if it is made of floats. */
    public int greatestByte() {
        return observer.writesKinds() ? Kind.values().length - 1 : 0;
    }

    public String[] actionNames() {
        return actions.names.toArray(String[]::new);
    }
}
