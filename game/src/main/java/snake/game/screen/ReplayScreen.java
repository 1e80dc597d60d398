package snake.game.screen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.match.Match;
import snake.game.match.Names;
import snake.game.match.Playback;
import snake.game.match.Takeover;
import snake.game.match.Trap;
import snake.game.replay.Replay;
import snake.game.scene.Action;
import snake.game.scene.Board;
import snake.game.scene.Motion;
import snake.game.scene.Panel;
import snake.game.scene.Scene;
import snake.game.settings.Keys;
import snake.game.setup.Mode;
import snake.game.setup.Options;
import snake.game.setup.Speed;
import snake.game.text.UsageException;

/** The replay viewer. It goes back by playing the game again from its start, which the engine does in no time. */
final class ReplayScreen implements Screen {
    private static final int LEAP = 50;
    private static final int LEAD_UP = 12;

    private final Session session;
    private final Replay replay;
    private final ReplayNotes notes;
    private final Options successors;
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

    /** What the last jump has found, until the next move. */
    private String finding = "";

    ReplayScreen(Session session, Replay replay, @Nullable Long turn, Options successors, Screen previous) {
        this.session = session;
        this.replay = replay;
        this.successors = successors;
        this.previous = previous;
        notes = new ReplayNotes(replay);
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
        ReplayScreen screen =
                new ReplayScreen(session, replay, Math.max(0, turn - LEAD_UP), new Options(Mode.CLASSIC), previous);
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
            case CRASH -> seekMistake();
            case AUTOPILOT -> takeOver();
            case RETRY -> session.race(replay);
            case SHARE -> session.share("", replay);
            case FASTER -> speed = speed.shift(1, false);
            case SLOWER -> speed = speed.shift(-1, false);
            case BACK -> session.show(previous);
            default -> {}
        }
    }

    /** Goes to the move after which the loser was trapped; with no proof of that, to its last position. */
    private void seekMistake() {
        Trap trap = notes.trap();
        if (trap != null) {
            seek(trap.move());
            finding = notes.describe(trap);
        } else if (notes.loser() >= 0) {
            seek(replay.snakes().get(notes.loser()).moves().length() - 1);
            finding = "No trap found";
        }
    }

    /** Where the first snake's game is over, it is taken over at its last chance. */
    private void takeOver() {
        long turn = match.game().turn();
        long last = Takeover.lastTurn(replay);
        if (turn > last) {
            Trap trap = notes.loser() == 0 ? notes.trap() : null;
            turn = Math.max(0, trap == null ? last : trap.move() - 1);
        }
        Options wishes = successors.copy();
        wishes.speed = session.settings.speed();
        try {
            Takeover takeover = Takeover.of(replay, turn, wishes);
            leave();
            session.play(takeover);
        } catch (UsageException refusal) {
            session.tell(String.valueOf(refusal.getMessage()));
        }
    }

    private void listen() {
        GameSounds.listen(session, match, () -> !paused && Speed.FOR_PEOPLE.contains(speed));
    }

    private void setPaused(boolean paused) {
        this.paused = paused;
        finding = "";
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
        List<Scene.Stat> status = new ArrayList<>(summary.replayStatus());
        status.add(new Scene.Stat("Move", match.game().turn() + "/" + turns));
        status.add(new Scene.Stat("Speed", paused ? "paused" : speed.toString()));
        Board board = isAtEnd() && !match.game().isOver()
                ? animator.board(Motion.STILL)
                : animator.board(timer, session.isBlinking());
        return new Scene(
                        board,
                        status,
                        match.game().isOver()
                                ? ending(summary)
                                : isAtEnd() ? Panel.card("End of the replay", List.of()) : null,
                        finding,
                        hints())
                .withLog(notes.log(match.game().turn()));
    }

    private Panel ending(MatchSummary summary) {
        Panel card = summary.ending();
        List<String> lines = new ArrayList<>(card.lines());
        Trap trap = notes.trap();
        if (trap != null) {
            lines.add(notes.describe(trap));
        }
        return Panel.card(card.title(), lines);
    }

    /** A phone has room for eight buttons, so a pause trades those of the speed for those that study the game. */
    private List<Scene.Hint> hints() {
        Keys keys = session.keys;
        boolean still = paused || isAtEnd();
        List<Scene.Hint> hints = new ArrayList<>(List.of(
                keys.hint(Action.PAUSE, still ? "play" : "pause"),
                keys.hint(Action.LEFT, "back"),
                keys.hint(Action.RIGHT, "next")));
        if (still && notes.loser() >= 0) {
            hints.add(keys.hint(Action.CRASH, "trap"));
        }
        if (still) {
            hints.add(keys.hint(Action.AUTOPILOT, "take over"));
        }
        hints.add(keys.hint(Action.END, "end"));
        hints.add(keys.hint(Action.RETRY, "race"));
        if (!still) {
            hints.add(keys.hint(Action.FASTER, "faster"));
            hints.add(keys.hint(Action.SLOWER, "slower"));
        }
        hints.add(keys.hint(Action.BACK, "leave"));
        hints.add(keys.hint(Action.QUIT, "quit"));
        return hints;
    }
}
