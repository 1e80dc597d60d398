package snake.game.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import snake.engine.Cell;
import snake.engine.Game;
import snake.engine.Rules;
import snake.engine.Twist;
import snake.engine.View;
import snake.game.challenge.Goal;
import snake.game.challenge.Stage;
import snake.game.level.NamedLevel;
import snake.game.map.Comments;
import snake.game.setup.BuiltInPilot;
import snake.game.setup.Flags;
import snake.game.setup.Mode;
import snake.game.setup.OptionValues;
import snake.game.setup.Options;
import snake.game.setup.Rule;
import snake.game.setup.Scenery;
import snake.game.setup.Setup;
import snake.game.text.Text;
import snake.game.text.UsageException;

/** Reads a stage: a level with a line {@code goal:} and a few more in its header. */
public final class StageFormat {
    private static final List<String> KEYS = List.of(
            "goal", "silver", "gold", "world", "look", "hint", "twists", "seed", "speed", "step", "food", "length");

    private static final int MAX_HINT = 200;
    private static final int MAX_NUMBER = 1_000_000;
    private static final String GOALS = "length 10, score 12 in 200, survive 150, order, beat greedy or fill";

    private final String source;
    private final List<String> lines;
    private final Map<String, Integer> lineOf = new HashMap<>();
    private final Map<String, String> values = new HashMap<>();
    private int headerLines;

    private StageFormat(String source, String text) {
        this.source = source;
        lines = new ArrayList<>(Text.lines(text));
    }

    /** Whether its header has any line that only a stage has. */
    public static boolean isStage(String text) {
        for (String line : Text.lines(text)) {
            KeyValue field = KeyValue.parse(line);
            if (field != null
                    && KEYS.contains(field.key())
                    && field.value().chars().noneMatch(c -> "[{`=".indexOf(c) >= 0)) {
                return true;
            }
            if (field == null && !isFiller(line)) {
                return false;
            }
        }
        return false;
    }

    private static boolean isFiller(String line) {
        return KeyValue.trim(line).isEmpty() || Comments.isComment(line);
    }

    /** {@code title} serves if the text gives no name. */
    public static Stage parse(String source, String title, String text) throws BadFile {
        return new StageFormat(source, text).stage(title);
    }

    private Stage stage(String title) throws BadFile {
        takeHeader();
        need("goal", "give one such as " + GOALS);
        Goal plain = value("goal", "", StageFormat::goal);
        List<Integer> digits = plain.kind() == Goal.Kind.ORDER ? takeDigits() : List.of();
        // What is taken out leaves blank lines behind, so that the level's errors have the right line numbers.
        NamedLevel level = LevelFormat.parse(source, title, String.join("\n", lines));
        Goal goal = new Goal(
                plain.kind(),
                plain.target(),
                plain.moves(),
                plain.rivals(),
                order(digits, level.level().food()));
        Options options = options(level, goal);
        need("silver", goal.isByPoints() ? "give the points that earn it" : "give the moves within which it is earned");
        need("gold", "give it as for silver");
        int silver = value("silver", "", text -> number("silver", text));
        int gold = value("gold", "", text -> number("gold", text));
        check(
                "gold",
                goal.isByPoints() ? gold >= silver : gold <= silver,
                "gold must be at least as hard as silver: " + (goal.isByPoints() ? "more points" : "fewer moves"));
        String hint = values.getOrDefault("hint", "");
        check("hint", hint.length() <= MAX_HINT, "a hint has at most " + MAX_HINT + " characters");
        Scenery scenery = value("look", "night", text -> Text.choose("look", text, List.of(Scenery.values())));
        return new Stage(
                level, options, goal, Text.brief(values.getOrDefault("world", "Stages")), scenery, hint, silver, gold);
    }

    private void takeHeader() throws BadFile {
        for (; headerLines < lines.size(); headerLines++) {
            KeyValue field = KeyValue.parse(lines.get(headerLines));
            if (field == null && !isFiller(lines.get(headerLines))) {
                return;
            }
            if (field != null && field.key().equals("format")) {
                FileFormat.LEVEL.check(source, field.value());
            }
            if (field != null && KEYS.contains(field.key())) {
                lineOf.put(field.key(), headerLines + 1);
                check(field.key(), values.put(field.key(), field.value()) == null, "a second '" + field.key() + "'");
                lines.set(headerLines, "");
            } else if (field != null && !LevelFormat.KEYS.contains(field.key())) {
                throw new BadFile(
                        source,
                        "line " + (headerLines + 1) + ": unknown key '" + Text.brief(field.key()) + "'; choose from "
                                + String.join(", ", LevelFormat.KEYS) + ", " + String.join(", ", KEYS));
            }
        }
    }

    private static Goal goal(String text) {
        String words = text.toLowerCase(Locale.ROOT)
                .replaceAll("[,\\s]+", " ")
                .replaceAll(" moves$", "")
                .replace(" within ", " in ");
        String[] word = words.split(" ", -1);
        if (words.matches("length \\S+")) {
            return new Goal(Goal.Kind.LENGTH, number("the length", word[1]), 0, List.of(), List.of());
        }
        if (words.matches("score \\S+ in \\S+")) {
            return new Goal(
                    Goal.Kind.SCORE,
                    number("the score", word[1]),
                    number("the number of moves", word[3]),
                    List.of(),
                    List.of());
        }
        if (words.matches("survive \\S+")) {
            return new Goal(Goal.Kind.SURVIVE, 0, number("the number of moves", word[1]), List.of(), List.of());
        }
        if (words.matches("beat( \\S+){1,7}")) {
            return new Goal(
                    Goal.Kind.BEAT,
                    0,
                    0,
                    Arrays.stream(word).skip(1).map(BuiltInPilot::named).toList(),
                    List.of());
        }
        if (words.equals("order") || words.equals("fill")) {
            return new Goal(words.equals("order") ? Goal.Kind.ORDER : Goal.Kind.FILL, 0, 0, List.of(), List.of());
        }
        throw new UsageException("unknown goal '" + Text.brief(text) + "'; give one such as " + GOALS);
    }

    private static int number(String what, String text) {
        return OptionValues.count(what, text, 1, MAX_NUMBER);
    }

    /** Redraws the map's digits as food. Returns them row by row, which is how a level lists its food. */
    private List<Integer> takeDigits() throws BadFile {
        List<Integer> digits = new ArrayList<>();
        for (int i = headerLines; i < lines.size(); i++) {
            for (int column = 0; column < lines.get(i).length(); column++) {
                int digit = "123456789$".indexOf(lines.get(i).charAt(column)) + 1;
                if (digit > 9 || digits.contains(digit)) {
                    throw new BadFile(
                            source,
                            "line " + (i + 1) + ", column " + (column + 1)
                                    + ": each food of this goal has a digit of its own, from 1 to 9");
                }
                if (digit > 0) {
                    digits.add(digit);
                }
            }
            lines.set(i, lines.get(i).replaceAll("[1-9]", "\\$"));
        }
        check(
                "goal",
                digits.size() > 1 && Collections.max(digits) == digits.size(),
                "number the foods on the map from 1, with no gap");
        return digits;
    }

    private List<Cell> order(List<Integer> digits, List<Cell> food) throws BadFile {
        check("goal", digits.isEmpty() || digits.size() == food.size(), "every digit must lie inside the border");
        List<Cell> order = new ArrayList<>();
        for (int digit = 1; digit <= digits.size(); digit++) {
            order.add(food.get(digits.indexOf(digit)));
        }
        return order;
    }

    private Options options(NamedLevel level, Goal goal) throws BadFile {
        Options options = new Options(Mode.CLASSIC);
        options.level = level;
        options.seed = 1L;
        options.rules.put(Rule.DEALT_FOOD, 1);
        goal.rivals().forEach(rival -> options.versus.add(rival.toString()));
        for (String key : List.of("seed", "speed", "step", "food", "length", "twists")) {
            if (values.containsKey(key)) {
                value(key, "", text -> set(options, key, text));
            }
        }
        Setup setup = value("goal", "", text -> options.resolve());
        Rules rules = setup.rules();
        check(
                "goal",
                goal.kind() != Goal.Kind.ORDER
                        || !(rules.foodCount() > 1 || rules.has(Twist.RUNNER) || rules.has(Twist.PORTAL)),
                "numbered foods do not go with 'food:', runner or portal");
        View start = Game.start(setup.level(), rules, 1).view(0);
        check(
                "goal",
                goal.kind() != Goal.Kind.LENGTH || goal.target() <= start.reachable(),
                "the level has room for a length of " + start.reachable());
        check(
                "goal",
                goal.kind() != Goal.Kind.LENGTH || goal.target() > rules.startLength(),
                "the snake is that long from the start");
        check(
                "goal",
                goal.kind() != Goal.Kind.SURVIVE
                        || goal.moves() <= start.movesLeft().orElse(MAX_NUMBER),
                "its twists end the game sooner than that");
        return options;
    }

    private static Setup set(Options options, String key, String text) {
        for (String word : key.equals("twists") ? text.split("[,\\s]+", -1) : new String[] {text}) {
            if (!key.equals("twists") || !word.isEmpty()) {
                Flags.set(options, key.equals("twists") ? "twist" : key, word);
            }
        }
        return options.resolve();
    }

    private <T> T value(String key, String otherwise, Function<String, T> reader) throws BadFile {
        try {
            return reader.apply(values.getOrDefault(key, otherwise));
        } catch (UsageException refusal) {
            throw bad(key, String.valueOf(refusal.getMessage()).replace("--", ""));
        }
    }

    private void need(String key, String advice) throws BadFile {
        if (!values.containsKey(key)) {
            throw new BadFile(
                    source,
                    "line " + (headerLines + 1) + ": a stage needs a line '" + key + ":' above its map; " + advice);
        }
    }

    private void check(String key, boolean holds, String problem) throws BadFile {
        if (!holds) {
            throw bad(key, problem);
        }
    }

    private BadFile bad(String key, String problem) {
        return new BadFile(source, "line " + lineOf.get(key) + ": " + problem);
    }
}
