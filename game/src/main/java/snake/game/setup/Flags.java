package snake.game.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import snake.engine.Twist;
import snake.game.level.NamedLevel;
import snake.game.text.Text;
import snake.game.text.UsageException;

/** A game's options as the words of {@code snake play}, in both directions. */
public final class Flags {
    private Flags() {}

    /** Takes one option's value, as text. A level is the caller's to find. Throws {@link UsageException}. */
    public static void set(Options options, String flag, String value) {
        String option = "--" + flag;
        switch (flag) {
            case "mode" -> options.mode = Text.choose(option, value, List.of(Mode.values()));
            case "size" -> options.field = OptionValues.size(option, value);
            case "seed" -> options.seed = OptionValues.number(option, value, Long.MIN_VALUE, Long.MAX_VALUE);
            case "speed" -> options.speed = Text.choose(option, value, Speed.FOR_PEOPLE);
            case "tick" -> options.pace = Pace.every(OptionValues.count(option, value, 1, Pace.MAX_MILLIS));
            case "step" -> options.pace = Text.yesOrNo(option, value) ? Pace.STEP : null;
            case "twist" -> {
                for (String name : value.split(",", -1)) {
                    Twist twist = Text.choose(option, name.strip(), List.of(Twist.values()));
                    options.rules.put(Rule.twists().get(twist.ordinal()), 1);
                }
            }
            case "stage" -> options.stage = OptionValues.count(option, value, 1, 9999);
            case "campaign" -> options.campaign = value;
            case "daily" -> options.daily = value;
            case "race" -> options.race = value;
            case "pilot" -> options.pilot = value;
            case "players" -> options.players = OptionValues.count(option, value, 0, Options.MAX_SNAKES);
            case "rounds" -> options.rounds = OptionValues.count(option, value, 1, 99);
            case "name" -> options.names.add(name(value));
            case "versus" -> options.versus.add(value);
            case "timeout" -> options.timeout = OptionValues.count(option, value, 1, 86_400_000);
            case "think" -> options.think = OptionValues.count(option, value, 1, ThinkingTime.MAX_MILLIS);
            case "isolate" -> options.isolate = Text.yesOrNo(option, value);
            default -> {
                Rule rule = Rule.withFlag(flag);
                if (rule == null) {
                    throw new UsageException("unknown option '" + Text.brief(flag) + "'");
                }
                options.rules.put(rule, rule.parse(value));
            }
        }
    }

    private static String name(String value) {
        if (value.isBlank() || value.codePointCount(0, value.length()) > Player.MAX_NAME) {
            throw new UsageException(
                    "--name takes 1 to " + Player.MAX_NAME + " characters, not '" + Text.brief(value) + "'");
        }
        return value.strip();
    }

    /** Reads what {@link #of} wrote into a saved game. A word that makes no sense is passed over: the game can do without. */
    public static Options read(List<String> words, Mode mode, Function<String, NamedLevel> levels) {
        Options options = new Options(mode);
        for (int i = 0; i < words.size(); i++) {
            boolean off = words.get(i).startsWith("--no-");
            String flag = words.get(i).replaceFirst("^--(no-)?", "");
            Rule rule = Rule.withFlag(flag);
            boolean isSwitch = rule == null ? flag.equals("step") || flag.equals("isolate") : rule.isSwitch();
            String value = isSwitch || i + 1 == words.size() ? (off ? "no" : "yes") : words.get(++i);
            options.namesSpeed |= flag.equals("speed");
            try {
                if (flag.equals("level")) {
                    options.level = levels.apply(value);
                } else {
                    set(options, flag, value);
                }
            } catch (UsageException senseless) {
                // The rules and the players are stored apart from these words.
            }
        }
        options.mode = mode;
        return options;
    }

    /** The words that ask for these options, without the seed. */
    public static List<String> of(Options options) {
        List<String> words = new ArrayList<>();
        if (options.isChallenge()) {
            add(words, "stage", options.stage);
            add(words, "campaign", options.campaign.isEmpty() ? null : options.campaign);
            add(words, "daily", options.daily);
            add(words, "race", options.race);
            add(words, "pilot", options.pilot);
            add(words, "timeout", options.timeout);
            return words;
        }
        Pace pace = options.pace;
        add(words, "from", options.from);
        add(words, "snake", options.snake);
        add(words, "mode", options.from == null ? options.mode : null);
        add(words, "size", options.field == null ? null : Text.size(options.field));
        add(words, "level", options.level == null ? null : options.level.source());
        int rules = words.size();
        options.rules.forEach((rule, value) -> {
            // Numbers come before switches.
            if (rule.isTwist()) {
                add(words, "twist", value == 0 ? null : rule.flag());
            } else if (rule.isSwitch()) {
                add(words, rule.flag(), value != 0);
            } else {
                words.addAll(rules, List.of("--" + rule.flag(), rule.text(value)));
            }
        });
        add(words, "step", (pace != null && pace.step()) ? true : null);
        add(words, "tick", (pace != null && !pace.step()) ? pace.millis() : null);
        add(words, "speed", (options.speed != Speed.NORMAL || options.namesSpeed) ? options.speed : null);
        add(words, "pilot", options.pilot);
        add(words, "players", options.players);
        options.names.forEach(name -> add(words, "name", name));
        add(words, "rounds", options.rounds);
        add(words, "timeout", options.timeout);
        add(words, "think", options.think);
        add(words, "isolate", options.isolate ? true : null);
        options.versus.forEach(rival -> add(words, "versus", rival));
        return words;
    }

    private static void add(List<String> words, String flag, @Nullable Object value) {
        if (value instanceof Boolean on) {
            words.add((on ? "--" : "--no-") + flag);
        } else if (value != null) {
            words.add("--" + flag);
            words.add(value.toString());
        }
    }
}
