package snake.app.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.app.game.Match;
import snake.app.game.Seat;
import snake.app.scene.Action;
import snake.app.scene.Motion;
import snake.app.scene.Scene;
import snake.engine.Direction;

/** A game with no clock and no screens, for pipes and dumb terminals: each key makes one move. */
public final class PlainGame {
    private final Match match;
    private final Keys keys = new Keys();

    public PlainGame(Match match) {
        this.match = match;
    }

    /** What a typed character asks for, or null if it is no key of the game. */
    public @Nullable Action action(int character) {
        return keys.actionOfLetter(Character.toString(character));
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
        Stage stage = new Stage(match);
        return new Scene(
                stage.board(Motion.STILL),
                stage.status(),
                match.game().isOver() ? stage.ending(List.of()) : null,
                "",
                List.of());
    }
}
