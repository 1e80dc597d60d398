package snake.app.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Pilot;
import snake.engine.View;

/** A pilot at work. It can think about its next move on another thread while the last one is on show. */
final class Helm {
    private record Decision(Direction move, List<Cell> plan) {}

    private final Pilot pilot;
    private final View view;
    private @Nullable Errand<Decision> pending;

    /** The plan as of the latest move; null if the pilot is idle and can be asked. */
    private @Nullable List<Cell> plan;

    Helm(Pilot pilot, View view) {
        this.pilot = pilot;
        this.view = view;
    }

    @Nullable
    Bot bot() {
        return pilot instanceof Bot bot ? bot : null;
    }

    /** The game must not step before {@link #take}. */
    Errand<Decision> think() {
        if (pending == null) {
            plan = plan == null && bot() == null ? pilot.plan() : plan;
            pending = new Errand<>(pilot, () -> new Decision(pilot.move(view), pilot.plan()));
        }
        return pending;
    }

    /** Waits so long at most for a decision that is under way. */
    boolean isReady(long nanos) {
        return pending == null || pending.await(nanos);
    }

    /** Throws {@link BotFailure}. */
    Direction take() {
        if (pending == null && bot() == null) {
            plan = null;
            return pilot.move(view);
        }
        Decision decision = think().result();
        pending = null;
        plan = decision.plan();
        return decision.move();
    }

    List<Cell> plan() {
        return plan != null ? plan : bot() == null ? pilot.plan() : List.of();
    }
}
