package snake.app.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Outcome;
import snake.engine.Snake;
import snake.engine.View;

/** Says how a snake's game ended. */
public final class Ending {
    private Ending() {}

    /** The cell that the snake ran into, if it did. */
    public static @Nullable Cell crash(View view) {
        Outcome outcome = view.you().outcome().orElse(null);
        boolean crashed = outcome == Outcome.WALL || outcome == Outcome.BODY;
        return crashed ? view.next(view.you().head(), view.you().heading()) : null;
    }

    public static String describe(Seat seat) {
        View view = seat.view();
        Snake snake = view.you();
        Cell hit = view.next(snake.head(), snake.heading());
        List<String> trouble = seat.trouble();
        return switch (snake.outcome().orElseThrow()) {
            case WON ->
                view.level().bodies().size() > 1
                        ? "The last one alive"
                        : snake.length() == view.reachable() ? "Filled the field" : "Reached length " + snake.length();
            case WALL -> view.level().contains(hit) ? "Hit an obstacle at " + hit : "Hit the wall";
            case BODY ->
                hit.equals(snake.tail())
                        ? "Hit its own tail at " + hit
                        : snake.body().contains(hit) ? "Hit its own body at " + hit : "Hit a rival at " + hit;
            case STALLED -> "Stalled: " + view.level().stallLimit() + " moves without a meal";
            case TIMEOUT -> "Timeout: " + (trouble.isEmpty() ? "the bot did not answer in time" : trouble.get(0));
            case BOT_ERROR -> "Bot error" + (trouble.isEmpty() ? "" : ": " + trouble.get(0));
        };
    }
}
