package snake.game.screen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.match.LiveGame;
import snake.game.match.Match;
import snake.game.replay.Replay;
import snake.game.scene.Action;
import snake.game.scene.Scene;

/** The end of a game, with what was hit still in view. */
final class GameOverScreen implements Screen {
    /** Keys that were meant for the game arrive for about this long after it ends. */
    private static final long GUARD = 400_000_000;

    /** By now every animation of the ending is over, and no more frames are needed. */
    private static final long SETTLED = 1_000_000_000;

    private final Session session;
    private final LiveGame game;
    private final Match match;
    private final BoardAnimator animator;
    private final MoveTimer timer;
    private final List<Scene.Stat> status;
    private final Challenge.Result result;
    private final long endedAt;

    /** A challenge brings its own {@code result}. */
    GameOverScreen(
            Session session,
            LiveGame game,
            BoardAnimator animator,
            MoveTimer timer,
            List<Scene.Stat> status,
            Challenge.@Nullable Result result) {
        this.session = session;
        this.game = game;
        this.animator = animator;
        this.timer = timer;
        this.status = status;
        match = game.match();
        this.result = result == null ? finish() : result;
        if (!this.result.boast().isEmpty()) {
            session.lastBoast = new Session.Boast(this.result.boast(), replay());
        }
        endedAt = session.clock.getAsLong();
    }

    private Challenge.Result finish() {
        List<String> lines = new ArrayList<>();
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
        return new Challenge.Result(
                new MatchSummary(match).ending(lines),
                List.of(
                        new Challenge.Offer(
                                Action.CONFIRM,
                                match.seats().size() > 1 ? "next round" : "play again",
                                () -> session.rematch(game)),
                        new Challenge.Offer(Action.BACK, "menu", session::goHome)),
                "");
    }

    @Override
    public void act(Action action) {
        if (action == Action.RETRY && match.setup().asked().isChallenge()) {
            session.retry(game);
        } else if (session.clock.getAsLong() - endedAt >= GUARD) {
            take(action == Action.PAUSE ? Action.CONFIRM : action);
        }
    }

    private void take(Action action) {
        for (Challenge.Offer offer : result.offers()) {
            if (offer.action() == action) {
                offer.take().run();
                return;
            }
        }
        if (action == Action.BACK) {
            session.goHome();
        }
    }

    @Override
    public void goBack() {
        take(Action.BACK);
    }

    @Override
    public long advance() {
        if (session.clock.getAsLong() - endedAt >= SETTLED) {
            timer.stop();
        }
        return Session.IDLE;
    }

    @Override
    public Replay replay() {
        return match.replay(session.settings.name());
    }

    @Override
    public String boast() {
        return result.boast();
    }

    @Override
    public Scene scene() {
        List<Scene.Hint> hints = new ArrayList<>();
        result.offers().forEach(offer -> hints.add(session.keys.hint(offer.action(), offer.label())));
        hints.add(session.keys.hint(Action.QUIT, "quit"));
        return new Scene(animator.board(timer, session.isBlinking()), status, result.card(), "", hints)
                .withLog(new MatchSummary(match).log());
    }
}
