package snake.app.play;

import java.util.List;
import snake.app.game.Ending;
import snake.app.game.Match;
import snake.app.scene.Action;
import snake.app.scene.Panel;
import snake.app.scene.Scene;
import snake.engine.View;

/** The end of a game, with what was hit still in view. */
final class OverScreen implements Screen {
    /** Keys that were meant for the game arrive for about this long after it ends. */
    private static final long GUARD = 400_000_000;

    private final Session session;
    private final Match match;
    private final List<Scene.Stat> status;
    private final long endedAt;

    OverScreen(Session session, Match match, List<Scene.Stat> status) {
        this.session = session;
        this.match = match;
        this.status = status;
        endedAt = session.clock.getAsLong();
    }

    @Override
    public void act(Action action) {
        if (session.clock.getAsLong() - endedAt < GUARD) {
            return;
        }
        switch (action) {
            case CONFIRM, PAUSE -> session.play(match.setup());
            case BACK -> session.show(new HomeScreen(session));
            default -> {}
        }
    }

    @Override
    public Scene scene() {
        View view = match.game().view(0);
        Panel card =
                Panel.card(match.setup().mode().look().ending(view.you().isAlive()), List.of(Ending.describe(view)));
        Keys keys = session.keys;
        return new Scene(
                Boards.of(match),
                status,
                card,
                "",
                List.of(
                        keys.hint(Action.CONFIRM, "play again"),
                        keys.hint(Action.BACK, "menu"),
                        keys.hint(Action.QUIT, "quit")));
    }
}
