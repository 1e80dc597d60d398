package snake.game.screen;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Direction;
import snake.engine.View;
import snake.game.challenge.Goal;
import snake.game.challenge.Medal;
import snake.game.challenge.Stage;
import snake.game.match.Match;
import snake.game.match.Seat;
import snake.game.scene.Action;
import snake.game.scene.Motion;
import snake.game.scene.Panel;
import snake.game.scene.Scene;
import snake.game.settings.Keys;
import snake.game.text.Text;

/** A game with no clock and no screens, for pipes and dumb terminals: each key makes one move. */
public final class PlainGame {
    private final Match match;
    private final @Nullable Stage stage;
    private final Keys keys = new Keys();

    /** A {@code stage} ends the game once its goal is decided. */
    public PlainGame(Match match, @Nullable Stage stage) {
        this.stage = stage;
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

    public boolean isOver() {
        return match.game().isOver()
                || (stage != null && stage.goal().judge(match.game().view(0)) != Goal.Verdict.OPEN);
    }

    public Scene scene() {
        MatchSummary summary = new MatchSummary(match);
        BoardAnimator animator = new BoardAnimator(match);
        animator.order = stage == null ? List.of() : stage.goal().order();
        return new Scene(
                animator.board(Motion.STILL),
                summary.status(),
                !isOver() ? null : stage == null ? summary.ending(List.of()) : verdict(stage),
                "",
                List.of());
    }

    private Panel verdict(Stage played) {
        View view = match.game().view(0);
        Medal medal = played.medal(view);
        return Panel.card(
                medal == Medal.NONE
                        ? "Not this time"
                        : "Goal reached in " + Text.count(view.turn(), "move") + ": " + medal,
                List.of(played.goal().toString()));
    }
}
