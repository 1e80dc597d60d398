package snake.game.screen;

import java.util.ArrayList;
import java.util.List;
import snake.game.match.LiveGame;
import snake.game.match.Match;
import snake.game.replay.Replay;
import snake.game.scene.Action;
import snake.game.scene.Scene;
import snake.game.settings.Keys;

/** The end of a game, with what was hit still in view. */
final class GameOverScreen implements Screen {
    /** Keys that were meant for the game arrive for about this long after it ends. */
    private static final long GUARD = 400_000_000;

    private final Session session;
    private final LiveGame game;
    private final Match match;
    private final BoardAnimator animator;
    private final MoveTimer timer;
    private final List<Scene.Stat> status;
    private final List<String> lines = new ArrayList<>();
    private final long endedAt;

    GameOverScreen(Session session, LiveGame game, BoardAnimator animator, MoveTimer timer, List<Scene.Stat> status) {
        this.animator = animator;
        this.timer = timer;
        this.session = session;
        this.game = game;
        match = game.match();
        this.status = status;
        int place = session.saver.finish(game);
        if (place > 0 && match.seats().get(0).snake().score() > 0) {
            lines.add(place == 1 ? "A new best score!" : "Number " + place + " in the top ten");
        } else if (!game.isRanked() && match.setup().isSoloPerson()) {
            lines.add("Not ranked: slowed down or helped by a pilot");
        }
        String command = session.command.apply(match);
        if (!command.isEmpty()) {
            lines.addAll(List.of("The same game again:", command));
        }
        endedAt = session.clock.getAsLong();
    }

    @Override
    public void act(Action action) {
        if (session.clock.getAsLong() - endedAt < GUARD) {
            return;
        }
        switch (action) {
            case CONFIRM, PAUSE -> session.rematch(game);
            case BACK -> goBack();
            default -> {}
        }
    }

    @Override
    public void goBack() {
        session.goHome();
    }

    @Override
    public Replay replay() {
        return match.replay(session.settings.name());
    }

    @Override
    public Scene scene() {
        Keys keys = session.keys;
        return new Scene(
                        animator.board(timer, session.isBlinking()),
                        status,
                        new MatchSummary(match).ending(lines),
                        "",
                        List.of(
                                keys.hint(Action.CONFIRM, match.seats().size() > 1 ? "next round" : "play again"),
                                keys.hint(Action.BACK, "menu"),
                                keys.hint(Action.QUIT, "quit")))
                .withLog(new MatchSummary(match).log());
    }
}
