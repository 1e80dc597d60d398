package snake.app.game;

import java.util.ArrayList;
import java.util.List;
import snake.engine.Outcome;

/** Why a bot lost its game by default. */
public final class BotFailure extends RuntimeException {
    private final Outcome outcome;

    public BotFailure(Outcome outcome, String cause) {
        super(cause, null, false, false);
        this.outcome = outcome;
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
