package snake.lab.bot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.View;
import snake.game.match.Controller;

/** A pilot that can think about its next move on another thread while the last one is on show. A bot always does. */
final class ThreadedController implements Controller {
    /** How long to wait for a decision before the screen gets its turn. */
    private static final long PATIENCE = 3_000_000;

    private record Decision(Direction move, List<Cell> plan) {}

    private final Pilot pilot;
    private final @Nullable Bot bot;
    private final View view;
    private @Nullable PilotTask<Decision> pending;
    /** The plan as of the latest move; null if the pilot is idle and can be asked. */
    private @Nullable List<Cell> plan;

    ThreadedController(Pilot pilot, View view) {
        this.pilot = pilot;
        this.view = view;
        bot = pilot instanceof Bot outsider ? outsider : null;
    }

    @Override
    public void prepare(boolean leisure) {
        if (leisure || bot != null) {
            think();
        }
    }

    /** The game must not step until this is taken. */
    private PilotTask<Decision> think() {
        if (pending == null) {
            plan = plan();
            pending = new PilotTask<>(pilot, () -> new Decision(pilot.move(view), pilot.plan()));
        }
        return pending;
    }

    @Override
    public boolean isReady() {
        return pending == null || pending.await(PATIENCE);
    }

    @Override
    public void steer(Game game, int snake) {
        try {
            game.steer(snake, take());
        } catch (BotFailure failure) {
            game.forfeit(snake, failure.outcome());
        }
    }

    private Direction take() {
        if (pending == null && bot == null) {
            plan = null;
            return pilot.move(view);
        }
        Decision decision = think().result();
        pending = null;
        plan = decision.plan();
        return decision.move();
    }

    @Override
    public List<Cell> plan() {
        return plan != null ? plan : bot == null ? pilot.plan() : List.of();
    }

    @Override
    public List<String> log(int lines) {
        return bot == null ? List.of() : bot.log(lines);
    }

    @Override
    public String lastWords() {
        return bot == null ? "" : bot.takeLastLine();
    }

    @Override
    public List<String> trouble() {
        BotFailure failure = bot == null ? null : bot.failure();
        return bot == null || failure == null ? List.of() : failure.report(bot);
    }

    @Override
    public void dismiss(boolean wait) {
        Bot leaving = bot;
        Outcome outcome = view.you().outcome().orElse(null);
        if (leaving != null && wait) {
            leaving.dismiss(outcome);
        } else if (leaving != null) {
            new PilotTask<>(leaving, () -> leaving.dismiss(outcome));
        }
    }
}
