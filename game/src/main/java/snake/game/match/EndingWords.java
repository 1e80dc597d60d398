package snake.game.match;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Elimination;
import snake.engine.Snake;
import snake.engine.View;

/** Says how a snake's game ended. */
public final class EndingWords {
    private EndingWords() {}

    /** The cell that the snake ran into, if it did. */
    public static @Nullable Cell crash(Snake snake) {
        return snake.elimination().flatMap(Elimination::cell).orElse(null);
    }

    public static String describe(Seat seat) {
        View view = seat.view();
        Snake snake = view.you();
        Elimination end = snake.elimination().orElse(null);
        if (end == null) {
            return view.level().bodies().size() > 1
                    ? "The last one alive"
                    : snake.length() == view.reachable() ? "Filled the field" : "Reached length " + snake.length();
        }
        Cell hit = crash(snake);
        List<String> trouble = seat.controller().trouble();
        return switch (end.cause()) {
            case BORDER -> "Hit the wall";
            case OBSTACLE -> "Hit an obstacle at " + hit;
            case ITSELF -> "Hit its own " + (snake.tail().equals(hit) ? "tail" : "body") + " at " + hit;
            case RIVAL_BODY, RIVAL_HEAD -> "Hit a rival at " + hit;
            case STALLED -> "Stalled: " + view.level().stallLimit() + " moves without a meal";
            case TIMEOUT -> "Timeout: " + (trouble.isEmpty() ? "the bot did not answer in time" : trouble.get(0));
            case BOT_ERROR -> "Bot error" + (trouble.isEmpty() ? "" : ": " + trouble.get(0));
        };
    }
}
