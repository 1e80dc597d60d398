package snake.app.game;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import snake.engine.Level;
import snake.engine.Rules;

/**
 * All that is needed to start a game.
 *
 * @param seats who steers each snake: {@link #PERSON}, or a pilot as the command line names it
 * @param seed null for a new one in each game
 */
public record Setup(
        Mode mode,
        Level level,
        Rules rules,
        Pace pace,
        Speed speed,
        List<String> seats,
        @Nullable Long seed) {
    public static final String PERSON = "person";

    /** A new seed has at most nine digits, so that it is easy to pass on. */
    public long nextSeed() {
        return seed != null ? seed : ThreadLocalRandom.current().nextLong(1_000_000_000);
    }
}
