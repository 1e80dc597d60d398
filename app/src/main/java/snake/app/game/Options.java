package snake.app.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Rules;

/** What a user asked for: a mode, and overrides that are null where the mode decides. */
public final class Options {
    public static final int MAX_SNAKES = 8;

    public final List<String> versus = new ArrayList<>();
    public Mode mode;
    public Speed speed = Speed.NORMAL;
    public @Nullable Level field;
    public @Nullable Arena arena;
    public @Nullable Long seed;
    public @Nullable Integer length;
    public @Nullable Integer food;
    public @Nullable Boolean wrap;
    public @Nullable Boolean tailKills;
    public @Nullable Pace pace;
    public @Nullable String pilot;
    public @Nullable Integer players;
    public @Nullable Integer timeout;
    public boolean isolate;

    /** The speed that {@code snake play} would take if it were given none. */
    public Speed usualSpeed = Speed.NORMAL;

    public Options(Mode mode) {
        this.mode = mode;
    }

    /** Applies the overrides to the mode. Throws {@link IllegalArgumentException} if they do not fit together. */
    public Setup resolve() {
        Level ground = arena != null ? arena.level() : field != null ? field : Level.open(mode.width, mode.height);
        int room = Math.max(1, ground.width() * ground.height() - ground.walls().size() - 1);
        if (length != null && (length < 1 || length > room)) {
            throw new IllegalArgumentException("--length must be from 1 to " + room + " on this field, not " + length);
        }
        int drawn = ground.bodies().isEmpty() ? 1 : ground.bodies().get(0).size();
        Boolean joined = (wrap == null && arena != null) ? arena.wrap() : wrap;
        Rules rules = mode.rules
                .withStartLength(length != null ? length : drawn > 1 ? drawn : Math.min(mode.rules.startLength(), room))
                .withFoodCount(food == null ? mode.rules.foodCount() : food)
                .withWrap(joined == null ? mode.rules.wrap() : joined)
                .withTailKills(tailKills == null ? mode.rules.tailKills() : tailKills);
        Level level = arena == null ? mode.start.on(ground, rules.startLength()) : Start.onDrawn(ground, length);
        if (arena != null) {
            // An override can cut a drawn food off, and that is better said now than on the screen.
            Game.start(level, rules, 0);
        }
        List<String> seats = seats();
        if (seats.size() > 1) {
            level = Lineup.on(arena == null ? Spawn.on(ground) : level, rules.wrap(), seats.size());
            rules = rules.withTargetLength(0);
        }
        return new Setup(
                mode,
                arena == null ? "" : arena.name(),
                level,
                rules,
                pace == null ? mode.pace : pace,
                speed,
                seats,
                seed,
                flags());
    }

    /** A pilot has the first snake; then come the people, and then the rivals. */
    private List<String> seats() {
        String first = pilot != null || players != null ? pilot : mode.pilot;
        List<String> seats = new ArrayList<>(first == null ? List.of() : List.of(first));
        seats.addAll(Collections.nCopies(players != null ? players : first == null ? 1 : 0, Setup.PERSON));
        seats.addAll(versus);
        if (seats.isEmpty() || seats.size() > MAX_SNAKES) {
            throw new IllegalArgumentException(
                    "--players, --pilot and --versus must make 1 to " + MAX_SNAKES + " snakes, not " + seats.size());
        }
        return seats;
    }

    private List<String> flags() {
        List<String> flags = new ArrayList<>();
        flag(flags, "mode", mode);
        flag(flags, "size", field == null ? null : Text.size(field));
        flag(flags, "level", arena == null ? null : arena.source());
        flag(flags, "length", length);
        flag(flags, "food", food);
        flag(flags, "wrap", wrap);
        flag(flags, "tail-kills", tailKills);
        flag(flags, "step", (pace != null && pace.step()) ? true : null);
        flag(flags, "tick", (pace != null && !pace.step()) ? pace.millis() : null);
        flag(flags, "speed", (speed == Speed.NORMAL && usualSpeed == Speed.NORMAL) ? null : speed);
        flag(flags, "pilot", pilot);
        flag(flags, "players", players);
        flag(flags, "timeout", timeout);
        flag(flags, "isolate", isolate ? true : null);
        versus.forEach(rival -> flag(flags, "versus", rival));
        return flags;
    }

    private static void flag(List<String> flags, String name, @Nullable Object value) {
        if (value instanceof Boolean on) {
            flags.add((on ? "--" : "--no-") + name);
        } else if (value != null) {
            flags.add("--" + name);
            flags.add(value.toString());
        }
    }
}
