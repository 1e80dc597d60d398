package snake.game.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Position;
import snake.engine.Rules;
import snake.engine.Ruleset;
import snake.game.level.DefaultStart;
import snake.game.level.NamedLevel;
import snake.game.level.RivalStarts;
import snake.game.level.StartLayout;
import snake.game.text.UsageException;

/** What a user asked for: a mode, and overrides that are null or absent where the mode decides. */
public final class Options {
    public static final int MAX_SNAKES = 8;

    public final Map<Rule, Integer> rules = new EnumMap<>(Rule.class);
    public final List<String> versus = new ArrayList<>();
    /** The people's, in order. */
    public final List<String> names = new ArrayList<>();

    /** What to call a bot that has a name of its own, by its source. */
    public final Map<String, String> botNames = new HashMap<>();

    public Mode mode;
    public Speed speed = Speed.NORMAL;
    /** Whether a command must name even the normal speed, because the player's settings have another. */
    public boolean namesSpeed;

    public @Nullable Level field;
    public @Nullable NamedLevel level;
    public @Nullable Long seed;
    public @Nullable Pace pace;
    public @Nullable String pilot;
    public @Nullable Integer players;
    /** The wins that end a match. Without it, rounds go on for as long as anybody likes. */
    public @Nullable Integer rounds;

    public @Nullable Integer timeout;
    /** The milliseconds that a searching pilot has for a move. Without it, it searches a fixed number of positions. */
    public @Nullable Integer think;

    public boolean isolate;

    // At most one of these three is set. It then stands for all the options that make the game.
    public @Nullable Integer stage;
    public @Nullable String daily;
    /** The share code of the replay that is being raced. */
    public @Nullable String race;

    /** The position that the game starts from, as {@code FILE:MOVE}. The replay then has the field, rules and seed. */
    public @Nullable String from;
    /** Whom of that replay it puts first. */
    public @Nullable String snake;

    /** The folder of the stage's campaign; empty for the built-in one. */
    public String campaign = "";

    public Options(Mode mode) {
        this.mode = mode;
    }

    public Options copy() {
        Options copy = new Options(mode);
        copy.rules.putAll(rules);
        copy.versus.addAll(versus);
        copy.names.addAll(names);
        copy.botNames.putAll(botNames);
        copy.rounds = rounds;
        copy.speed = speed;
        copy.namesSpeed = namesSpeed;
        copy.field = field;
        copy.level = level;
        copy.seed = seed;
        copy.pace = pace;
        copy.pilot = pilot;
        copy.players = players;
        copy.timeout = timeout;
        copy.think = think;
        copy.isolate = isolate;
        copy.stage = stage;
        copy.daily = daily;
        copy.race = race;
        copy.from = from;
        copy.snake = snake;
        copy.campaign = campaign;
        return copy;
    }

    /** As {@link Player#of}, with a bot's own name. */
    public Player player(String source, int snake) {
        return Player.of(source, botNames.getOrDefault(source, ""), snake);
    }

    public boolean isChallenge() {
        return stage != null || daily != null || race != null;
    }

    /** Applies the overrides to the mode. Throws {@link UsageException} if they do not fit together. */
    public Setup resolve() {
        Level ground = level != null ? level.level() : field != null ? field : Level.open(mode.width, mode.height);
        Rules chosen = rulesOn(ground);
        List<Player> lineup = lineup();
        if (rounds != null && chosen.ruleset().orElse(null) == Ruleset.SOLO) {
            throw new UsageException("--rounds does not go with --ruleset solo, which nobody wins");
        }
        try {
            boolean drawsStarts = mode.hasRuleset() && level == null;
            Level start = level == null
                    ? mode.start.on(ground, chosen.startLength())
                    : StartLayout.onDrawn(ground, rules.get(Rule.LENGTH));
            if (drawsStarts) { // A field may have no room for them.
                Game.from(Position.of(start, lineup.size()), chosen, 0);
            } else if (level != null) {
                // An override can cut a drawn food off, and that is better said now than on the screen.
                Game.start(start, chosen, 0);
            }
            if (lineup.size() > 1 && !drawsStarts) {
                start = RivalStarts.on(level == null ? DefaultStart.on(ground) : start, chosen.wrap(), lineup.size());
                chosen = chosen.withTargetLength(0);
            }
            return new Setup(
                    copy(),
                    level == null ? "" : level.name(),
                    start,
                    chosen,
                    pace == null ? mode.pace : pace,
                    speed,
                    lineup,
                    seed);
        } catch (IllegalArgumentException noRoom) {
            throw new UsageException(noRoom.getMessage(), noRoom);
        }
    }

    /** The user's word comes first, then the level's, then the mode's. */
    private Rules rulesOn(Level ground) {
        int room = Math.max(1, ground.width() * ground.height() - ground.walls().size() - 1);
        rules.keySet().forEach(this::checkFit);
        Integer length = rules.get(Rule.LENGTH);
        if (length != null && (length < 1 || length > room)) {
            throw new UsageException("--length must be from 1 to " + room + " on this field, not " + length);
        }
        int drawn = ground.bodies().isEmpty() ? 1 : ground.bodies().get(0).size();
        Rules chosen = mode.rules.withStartLength(drawn > 1 ? drawn : Math.min(mode.rules.startLength(), room));
        Boolean wrap = level == null ? null : level.wrap();
        // A rule set fixes both the length and the wrap.
        chosen = mode.hasRuleset() ? mode.rules : wrap == null ? chosen : chosen.withWrap(wrap);
        for (Map.Entry<Rule, Integer> rule : rules.entrySet()) {

            chosen = rule.getKey().set(chosen, rule.getValue());
        }
        return chosen;
    }

    private void checkFit(Rule rule) {
        if (rule.isOfBattlesnake() != mode.hasRuleset()) {
            String option = (rule.isTwist() ? "--twist " : "--") + rule.flag();
            throw new UsageException(
                    rule.isOfBattlesnake()
                            ? option + " needs --mode battlesnake"
                            : option + " does not go with Battlesnake's rules; see --ruleset");
        }
    }

    /** A pilot has the first snake; then come the people, and then the rivals. */
    private List<Player> lineup() {
        String first = pilot != null || players != null ? pilot : mode.pilot;
        List<String> sources = new ArrayList<>(first == null ? List.of() : List.of(first));
        sources.addAll(Collections.nCopies(players != null ? players : first == null ? 1 : 0, Player.PERSON));
        sources.addAll(versus);
        if (sources.isEmpty() || sources.size() > MAX_SNAKES) {
            throw new UsageException(
                    "--players, --pilot and --versus must make 1 to " + MAX_SNAKES + " snakes, not " + sources.size());
        }
        if (rounds != null && sources.size() == 1) {
            throw new UsageException("--rounds needs a rival: add --versus or --players");
        }
        if (names.size() > Collections.frequency(sources, Player.PERSON)) {
            throw new UsageException("--name is given more often than there are people");
        }
        List<Player> lineup = new ArrayList<>();
        for (String source : sources) {
            lineup.add(player(source, lineup.size()));
        }
        return lineup;
    }
}
