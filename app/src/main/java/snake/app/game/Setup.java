package snake.app.game;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import snake.engine.Level;
import snake.engine.Rules;

/**
 * All that is needed to start a game.
 *
 * @param levelName empty for a mode's own open field
 * @param seats who steers each snake: {@link #PERSON}, or a pilot as the command line names it
 * @param seed null for a new one in each game
 * @param flags the options of {@code snake play} that ask for this, without the seed
 */
public record Setup(
        Mode mode,
        String levelName,
        Level level,
        Rules rules,
        Pace pace,
        Speed speed,
        List<String> seats,
        @Nullable Long seed,
        List<String> flags) {
    public static final String PERSON = "person";

    /** A new seed has at most nine digits, so that it is easy to pass on. */
    public long nextSeed() {
        return seed != null ? seed : ThreadLocalRandom.current().nextLong(1_000_000_000);
    }

    public Setup with(Level otherLevel, @Nullable Long otherSeed) {
        return new Setup(mode, levelName, otherLevel, rules, pace, speed, seats, otherSeed, flags);
    }

    /** The same game, with a pilot in the first seat. The flags must not name one yet. */
    public Setup withPilot(String pilot) {
        List<String> others = new ArrayList<>(seats);
        others.set(0, pilot);
        List<String> more = new ArrayList<>(flags);
        more.addAll(List.of("--pilot", pilot));
        return new Setup(mode, levelName, level, rules, pace, speed, others, seed, more);
    }

    /** The command that starts this game with that seed. */
    public String command(long gameSeed) {
        return command(gameSeed, List.of());
    }

    public String command(long gameSeed, List<String> screenFlags) {
        List<String> words = new ArrayList<>(List.of("play"));
        words.addAll(screenFlags);
        words.addAll(flags);
        words.addAll(List.of("--seed", Long.toString(gameSeed)));
        return Text.program() + " " + Text.command(words);
    }
}
