package snake.app.bench;

import java.util.List;
import snake.engine.Outcome;

/**
 * One pilot's game.
 *
 * @param growth the move on which it reached each length, if a plot is wanted; else empty
 */
record Result(long seed, Outcome outcome, int length, long moves, long cpuNanos, List<Long> growth) {
    boolean isWon() {
        return outcome == Outcome.WON;
    }

    /** A loss is worse than a win. Of losses the shorter snake is worse, and of wins the slower. */
    boolean isWorseThan(Result other) {
        if (isWon() != other.isWon()) {
            return other.isWon();
        }
        long mine = isWon() ? -moves : length;
        long theirs = isWon() ? -other.moves : other.length;
        return mine != theirs ? mine < theirs : seed < other.seed;
    }
}
