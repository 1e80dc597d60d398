package snake.game.match;

import org.jspecify.annotations.Nullable;
import snake.game.replay.Replay;

/**
 * The move after which a snake could only crash, unless all its rivals went out first.
 *
 * @param move the earliest for which there is a proof; the snake may have been lost before
 */
public record Trap(int snake, int move) {
    /** Null if the snake did not lose, or if nothing can be proved, as when it passed up a safe move at the very end. */
    public static @Nullable Trap find(Replay replay, int snake) {
        Replay.Track track = replay.snakes().get(snake);
        if (!track.isLost()) {
            return null;
        }
        int end = track.moves().length() + (track.forfeit() == null ? 0 : 1);
        int proved = end;
        // Each position means playing the game again, so it goes back in leaps that double until one fails.
        for (int leap = 1; leap > 0; ) {
            if (leap <= proved
                    && EscapeSearch.provesTrapped(
                            new Playback(replay).stopAt(proved - leap).game().view(snake))) {
                proved -= leap;
                leap *= 2;
            } else {
                leap = leap == 1 ? 0 : 1;
            }
        }
        return proved == end ? null : new Trap(snake, proved);
    }

    @Override
    public String toString() {
        return move == 0 ? "trapped from the start" : "trapped after move " + move;
    }
}
