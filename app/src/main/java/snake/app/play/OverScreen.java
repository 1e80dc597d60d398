package snake.app.play;

import java.util.ArrayList;
import java.util.List;
import snake.app.game.Match;
import snake.app.game.Setup;
import snake.app.scene.Action;
import snake.app.scene.Scene;

/** The end of a game, with what was hit still in view. */
final class OverScreen implements Screen {
    /** Keys that were meant for the game arrive for about this long after it ends. */
    private static final long GUARD = 400_000_000;

    private final Session session;
    private final Match match;
    private final Stage stage;
    private final Metronome metronome;
    private final List<Scene.Stat> status;
    private final List<String> lines = new ArrayList<>();
    private final long endedAt;

    OverScreen(Session session, Match match, Stage stage, Metronome metronome, List<Scene.Stat> status) {
        this.stage = stage;
        this.metronome = metronome;
        this.session = session;
        this.match = match;
        this.status = status;
        int place = session.keeper.finish(match);
        if (place > 0 && match.seats().get(0).snake().score() > 0) {
            lines.add(place == 1 ? "A new best score!" : "Number " + place + " in the top ten");
        } else if (!match.isRanked() && match.setup().seats().equals(List.of(Setup.PERSON))) {
            lines.add("Not ranked: slowed down or helped by a pilot");
        }
        lines.add("The same game again:");
        lines.add(match.setup().command(match.seed(), session.screenFlags));
        endedAt = session.clock.getAsLong();
    }

    @Override
    public void act(Action action) {
        if (session.clock.getAsLong() - endedAt < GUARD) {
            return;
        }
        switch (action) {
            case CONFIRM, PAUSE -> session.play(match.rematch());
            case BACK -> session.show(new HomeScreen(session));
            default -> {}
        }
    }

    @Override
    public Scene scene() {
        Keys keys = session.keys;
        return new Scene(
                        stage.board(metronome, session.isBlinking()),
                        status,
                        stage.ending(lines),
                        "",
                        List.of(
                                keys.hint(Action.CONFIRM, match.seats().size() > 1 ? "next round" : "play again"),
                                keys.hint(Action.BACK, "menu"),
                                keys.hint(Action.QUIT, "quit")))
                .withLog(stage.log());
    }
}
