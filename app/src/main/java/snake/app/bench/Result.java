package snake.app.bench;

import java.util.List;
import snake.engine.Outcome;

/**
 * One pilot's game.
 *
 * @param growth the move on which it reached each length, if a plot is wanted; else empty
 * @param trouble why a bot failed, with the end of its log; else empty
 */
record Result(
        long seed, Outcome outcome, int length, long moves, long cpuNanos, List<Long> growth, List<String> trouble) {
    Result withCpu(long nanos) {
        return new Result(seed, outcome, length, moves, nanos, growth, trouble);
    }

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
