package snake.lab.bot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Outcome;

/** Why a bot lost its game by default. */
public final class BotFailure extends RuntimeException {
    private final Outcome outcome;
    private final boolean outOfMemory;
    private final boolean neverAnswered;

    public BotFailure(Outcome outcome, String cause) {
        this(outcome, cause, false, false);
    }

    private BotFailure(Outcome outcome, @Nullable String cause, boolean outOfMemory, boolean neverAnswered) {
        super(cause, null, false, false);
        this.outcome = outcome;
        this.outOfMemory = outOfMemory;
        this.neverAnswered = neverAnswered;
    }

    public static BotFailure outOfMemory(String cause) {
        return new BotFailure(Outcome.BOT_ERROR, cause, true, false);
    }

    /** All games share one heap, so such a failure may be another game's doing. */
    public boolean isOutOfMemory() {
        return outOfMemory;
    }

    BotFailure onFirstMove() {
        return new BotFailure(outcome, getMessage(), outOfMemory, true);
    }

    /** Whether the bot gave not one move in its game, be it by silence, a crash or nonsense. */
    public boolean neverAnswered() {
        return neverAnswered;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** The cause, and the end of the bot's log. */
    public List<String> report(Bot bot) {
        List<String> lines = new ArrayList<>(List.of(String.valueOf(getMessage())));
        bot.log(8).forEach(line -> lines.add("  | " + line));
        return lines;
    }
}
