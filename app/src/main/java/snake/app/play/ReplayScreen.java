package snake.app.play;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.app.game.Match;
import snake.app.game.Replay;
import snake.app.game.Speed;
import snake.app.scene.Action;
import snake.app.scene.Board;
import snake.app.scene.Motion;
import snake.app.scene.Panel;
import snake.app.scene.Scene;

/** The replay viewer. It goes back by playing the game again from its start, which the engine does in no time. */
final class ReplayScreen implements Screen {
    private static final int LEAP = 50;

    private final Session session;
    private final Replay replay;
    private final Screen previous;
    private final Metronome metronome;
    private final int turns;
    private Match match;
    private Stage stage;
    private Speed speed;
    private boolean paused;

    ReplayScreen(Session session, Replay replay, @Nullable Long turn, Screen previous) {
        this.session = session;
        this.replay = replay;
        this.previous = previous;
        turns = replay.turns();
        speed = replay.setup().speed();
        match = replay.at(turn == null ? 0 : turn);
        stage = new Stage(match);
        metronome = new Metronome(session.clock);
        setPaused(turn != null);
    }

    @Override
    public void act(Action action) {
        long turn = match.game().turn();
        switch (action) {
            case RIGHT, STEP -> seek(turn + 1);
            case LEFT -> seek(turn - 1);
            case DOWN -> seek(turn + LEAP);
            case UP -> seek(turn - LEAP);
            case START -> seek(0);
            case END -> seek(turns);
            case CONFIRM, PAUSE -> {
                if (isAtEnd()) {
                    seek(0);
                }
                setPaused(!paused);
            }
            case FASTER -> speed = speed.shift(1, false);
            case SLOWER -> speed = speed.shift(-1, false);
            case BACK -> session.show(previous);
            default -> {}
        }
    }

    private void setPaused(boolean paused) {
        this.paused = paused;
        if (paused) {
            metronome.stop();
        } else {
            metronome.start();
        }
    }

    private void seek(long turn) {
        setPaused(true);
        if (turn < match.game().turn()) {
            match = replay.at(Math.max(0, turn));
        } else {
            match.follow(replay, turn);
        }
        stage = new Stage(match);
    }

    private boolean isAtEnd() {
        return match.game().turn() >= turns;
    }

    private long tick() {
        return replay.setup().pace().tickNanos(match.seats().get(0).snake().score(), speed);
    }

    private boolean move() {
        match.follow(replay, match.game().turn() + 1);
        stage.moved(metronome.lastBeat(), tick());
        return !isAtEnd();
    }

    @Override
    public long advance() {
        return paused || isAtEnd() ? Session.IDLE : metronome.run(this::tick, this::move);
    }

    @Override
    public void lookAway() {
        setPaused(true);
    }

    @Override
    public Scene scene() {
        List<Scene.Stat> status = new ArrayList<>(stage.status());
        status.add(new Scene.Stat("Move", match.game().turn() + "/" + turns));
        status.add(new Scene.Stat("Speed", paused ? "paused" : speed.toString()));
        Keys keys = session.keys;
        Board board = isAtEnd() && !match.game().isOver()
                ? stage.board(Motion.STILL)
                : stage.board(metronome, session.isBlinking());
        return new Scene(
                board,
                status,
                match.game().isOver()
                        ? stage.ending(List.of())
                        : isAtEnd() ? Panel.card("End of the replay", List.of()) : null,
                "",
                List.of(
                        keys.hint(Action.PAUSE, paused || isAtEnd() ? "play" : "pause"),
                        keys.hint(Action.LEFT, "back"),
                        keys.hint(Action.RIGHT, "on"),
                        keys.hint(Action.END, "end"),
                        keys.hint(Action.FASTER, "faster"),
                        keys.hint(Action.SLOWER, "slower"),
                        keys.hint(Action.BACK, "leave"),
                        keys.hint(Action.QUIT, "quit")));
    }
}
