package snake.game.screen;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Direction;
import snake.game.match.Match;
import snake.game.match.Seat;
import snake.game.scene.Action;
import snake.game.scene.Motion;
import snake.game.scene.Scene;
import snake.game.settings.Keys;

/** A game with no clock and no screens, for pipes and dumb terminals: each key makes one move. */
public final class PlainGame {
    private final Match match;
    private final Keys keys = new Keys();

    public PlainGame(Match match) {
        this.match = match;
    }

    /** What a typed character asks for, or null if it is no key of the game. */
    public @Nullable Action action(int character) {
        return keys.actionOfLetter(new String(Character.toChars(character)));
    }

    /** Several people's keys come in turn. Returns false if this one made no move. */
    public boolean step(Direction direction) {
        Seat seat = match.seats().stream().filter(Seat::isUndecided).findFirst().orElseThrow();
        boolean moves = seat.turn(direction) && match.seats().stream().noneMatch(Seat::isUndecided);
        if (moves) {
            match.step();
        }
        return moves;
    }

    public Scene scene() {
        MatchSummary summary = new MatchSummary(match);
        return new Scene(
                new BoardAnimator(match).board(Motion.STILL),
                summary.status(),
                match.game().isOver() ? summary.ending(List.of()) : null,
                "",
                List.of());
    }
}
