package snake.game.match;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cause;
import snake.engine.Elimination;
import snake.engine.Snake;

/**
 * Why a snake went out, in a form that can be counted over many games.
 *
 * @param rival the name of the snake whose body or head it ran into; empty for any other cause
 */
public record Loss(Cause cause, String rival) implements Comparable<Loss> {
    /** Null for a snake that is alive or has won. {@code names} has one for each snake. */
    public static @Nullable Loss of(Snake snake, List<String> names) {
        Elimination end = snake.elimination().orElse(null);
        if (end == null) {
            return null;
        }
        return new Loss(
                end.cause(), isByRival(end.cause()) ? names.get(end.culprit().getAsInt()) : "");
    }

    public static boolean isByRival(Cause cause) {
        return cause == Cause.RIVAL_BODY || cause == Cause.RIVAL_HEAD;
    }

    @Override
    public int compareTo(Loss other) {
        return cause == other.cause ? rival.compareTo(other.rival) : cause.compareTo(other.cause);
    }

    /** Such as "border", "itself" or "head of greedy". */
    @Override
    public String toString() {
        return isByRival(cause) ? (cause == Cause.RIVAL_BODY ? "body of " : "head of ") + rival : cause.toString();
    }
}
