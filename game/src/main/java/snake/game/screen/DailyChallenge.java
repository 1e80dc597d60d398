package snake.game.screen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.challenge.Attempt;
import snake.game.challenge.Daily;
import snake.game.match.LiveGame;
import snake.game.match.Seat;
import snake.game.replay.Replay;
import snake.game.scene.Action;
import snake.game.scene.Panel;
import snake.game.scene.Scene;
import snake.game.scene.Sound;
import snake.game.screen.Result.Offer;
import snake.game.text.Text;

/** A run of one day's game. */
final class DailyChallenge implements Challenge {
    private final Session session;
    private final LiveGame game;
    private final Daily daily;
    private final int best;

    DailyChallenge(Session session, LiveGame game, Daily daily) {
        this.session = session;
        this.game = game;
        this.daily = daily;
        Attempt attempt = session.storage.progress(daily.key()).best();
        best = attempt == null ? 0 : attempt.points();
    }

    @Override
    public @Nullable Replay ghost() {
        return session.storage.bestRun(daily.key());
    }

    @Override
    public Panel briefing() {
        return Panel.card("Daily game, " + daily, Challenge.twists(game.match().setup()));
    }

    @Override
    public List<Scene.Stat> status() {
        List<Scene.Stat> status = new ArrayList<>(new MatchSummary(game.match(), session).status());
        status.add(new Scene.Stat("Best", Integer.toString(best)));
        return status;
    }

    @Override
    public Result finish() {
        boolean counts = session.saver.finishDaily(game, daily);
        Seat seat = game.match().seats().get(0);
        int points = seat.snake().score();
        if (counts && points > best) {
            session.sound(Sound.RECORD);
        }
        int streak = Daily.at(session.storage.now()).streak(session.storage::progress);
        String days = streak > 1 ? ", " + streak + " days in a row" : "";
        List<String> lines = List.of(
                new MatchSummary(game.match(), session).story().get(0),
                !counts
                        ? "It does not count: slowed down or helped by a pilot"
                        : (points > best ? "Your best of this day" : "Your best is " + best) + days);
        return new Result(
                Panel.card(Text.count(points, "point"), lines),
                List.of(
                        new Offer(Action.CONFIRM, "play again", () -> session.retry(game)),
                        new Offer(Action.BACK, "menu", session::goHome)),
                counts ? "Snake daily " + daily + ": " + Text.count(points, "point") + days + ". Race me:" : "");
    }
}
