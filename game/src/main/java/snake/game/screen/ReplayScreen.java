package snake.game.screen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.match.Match;
import snake.game.match.Names;
import snake.game.match.Playback;
import snake.game.replay.Replay;
import snake.game.scene.Action;
import snake.game.scene.Board;
import snake.game.scene.Motion;
import snake.game.scene.Panel;
import snake.game.scene.Scene;
import snake.game.settings.Keys;
import snake.game.setup.Speed;

/** The replay viewer. It goes back by playing the game again from its start, which the engine does in no time. */
final class ReplayScreen implements Screen {
    private static final int LEAP = 50;
    private static final int LEAD_UP = 12;

    private final Session session;
    private final Replay replay;
    private final Screen previous;
    private final MoveTimer timer;
    private final int turns;
    private Playback playback;
    private Match match;
    private BoardAnimator animator;
    private Speed speed;

    /** Where it pauses by itself, once. */
    private long stopAt = -1;

    private boolean paused;

    ReplayScreen(Session session, Replay replay, @Nullable Long turn, Screen previous) {
        this.session = session;
        this.replay = replay;
        this.previous = previous;
        turns = replay.turns();
        speed = replay.setup().speed();
        playback = new Playback(replay);
        match = playback.runTo(turn == null ? 0 : turn);
        animator = new BoardAnimator(match, session.skin());
        timer = new MoveTimer(session.clock);
        setPaused(turn != null);
        listen();
    }

    /** Plays the last moves before a turn, slowly. */
    static ReplayScreen leadingUpTo(Session session, Replay replay, long turn, Screen previous) {
        ReplayScreen screen = new ReplayScreen(session, replay, Math.max(0, turn - LEAD_UP), previous);
        screen.speed = Speed.SLOWEST;
        screen.stopAt = turn;
        screen.setPaused(false);
        return screen;
    }

    @Override
    public void leave() {
        previous.leave();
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
            case RETRY -> session.race(replay);
            case SHARE -> session.share("", replay);
            case FASTER -> speed = speed.shift(1, false);
            case SLOWER -> speed = speed.shift(-1, false);
            case BACK -> session.show(previous);
            default -> {}
        }
    }

    private void listen() {
        GameSounds.listen(session, match, () -> !paused && Speed.FOR_PEOPLE.contains(speed));
    }

    private void setPaused(boolean paused) {
        this.paused = paused;
        if (paused) {
            timer.stop();
        } else {
            timer.start();
        }
    }

    private void seek(long turn) {
        setPaused(true);
        if (turn < match.game().turn()) {
            playback = new Playback(replay);
            match = playback.runTo(0);
            listen();
        }
        match = playback.runTo(Math.max(0, turn));
        animator = new BoardAnimator(match, session.skin());
    }

    private boolean isAtEnd() {
        return match.game().turn() >= turns;
    }

    private long tick() {
        return replay.setup().pace().tickNanos(match.seats().get(0).snake().meals(), speed);
    }

    private boolean move() {
        playback.runTo(match.game().turn() + 1);
        animator.moved(timer.lastBeat(), tick());
        if (match.game().turn() == stopAt && !isAtEnd()) {
            stopAt = -1;
            seek(match.game().turn());
        }
        return !isAtEnd() && !paused;
    }

    @Override
    public long advance() {
        return paused || isAtEnd() ? Session.IDLE : timer.run(this::tick, this::move);
    }

    @Override
    public void forcePause() {
        setPaused(true);
    }

    @Override
    public Replay replay() {
        return replay;
    }

    @Override
    public Scene scene() {
        MatchSummary summary = new MatchSummary(match, Names.of(replay), session.skin());
        animator.names = paused && match.seats().size() > 1 ? summary.names() : List.of();
        List<Scene.Stat> status = new ArrayList<>(summary.status());
        status.add(new Scene.Stat("Move", match.game().turn() + "/" + turns));
        status.add(new Scene.Stat("Speed", paused ? "paused" : speed.toString()));
        Keys keys = session.keys;
        Board board = isAtEnd() && !match.game().isOver()
                ? animator.board(Motion.STILL)
                : animator.board(timer, session.isBlinking());
        return new Scene(
                board,
                status,
                match.game().isOver()
                        ? summary.ending()
                        : isAtEnd() ? Panel.card("End of the replay", List.of()) : null,
                "",
                List.of(
                        keys.hint(Action.PAUSE, paused || isAtEnd() ? "play" : "pause"),
                        keys.hint(Action.LEFT, "back"),
                        keys.hint(Action.RIGHT, "next"),
                        keys.hint(Action.END, "end"),
                        keys.hint(Action.RETRY, "race"),
                        keys.hint(Action.FASTER, "faster"),
                        keys.hint(Action.SLOWER, "slower"),
                        keys.hint(Action.BACK, "leave"),
                        keys.hint(Action.QUIT, "quit")));
    }
}
