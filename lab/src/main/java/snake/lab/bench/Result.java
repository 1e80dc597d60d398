package snake.lab.bench;

import java.util.List;
import snake.engine.Outcome;

/**
 * One snake's game.
 *
 * @param drawn whether nobody won, and this snake was among the last to go out
 * @param moves its own, which are fewer than the game's if it went out early
 * @param growth the move on which it reached each length, if a plot is wanted; else empty
 */
record Result(
        long seed,
        Outcome outcome,
        boolean drawn,
        int length,
        int points,
        long moves,
        long cpuNanos,
        List<Long> growth) {
    boolean isWon() {
        return outcome == Outcome.WON;
    }

    /** Whether its bot crashed or ran out of time. */
    boolean isFailed() {
        return outcome == Outcome.TIMEOUT || outcome == Outcome.BOT_ERROR;
    }

    /** A loss is worse than a draw, and a draw than a win. Of wins the slower is worse, and else the shorter snake;
     * then the one with fewer points. */
    boolean isWorseThan(Result other) {
        if (isWon() != other.isWon()) {
            return other.isWon();
        }
        if (drawn != other.drawn) {
            return other.drawn;
        }
        long mine = isWon() ? -moves : length;
        long theirs = isWon() ? -other.moves : other.length;
        if (mine != theirs) {
            return mine < theirs;
        }
        return points != other.points ? points < other.points : seed < other.seed;
    }
}
