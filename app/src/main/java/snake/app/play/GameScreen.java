package snake.app.play;

import java.util.ArrayList;
import java.util.List;
import snake.app.game.Match;
import snake.app.game.Score;
import snake.app.game.Seat;
import snake.app.game.Setup;
import snake.app.game.Speed;
import snake.app.game.Table;
import snake.app.scene.Action;
import snake.app.scene.Command;
import snake.app.scene.Panel;
import snake.app.scene.Scene;
import snake.engine.Direction;
import snake.engine.Level;

/** A game in progress: waiting for its first key, running, or paused. */
final class GameScreen implements Screen {
    /** How long a move in step pace takes to show. */
    private static final long STEP_GLIDE = 70_000_000;

    /** How soon to look again while a pilot is thinking. */
    private static final long POLL = 10_000_000;

    /** With a tick this long, a built-in pilot decides on another thread, so that a hard move delays no frame. */
    private static final long LEISURE = 30_000_000;

    /** On a field with more cells, it does so at any speed, since one decision can take seconds. */
    private static final int SMALL_FIELD = 4096;

    private final Session session;
    private final Stage stage;
    private final Match match;
    private final Metronome metronome;
    private final int best;
    /** The saved games that end when a person first moves in this one. Watching a pilot is no reason to give one up. */
    private List<String> displaced;

    /** The speed to go back to when a person takes over. */
    private Speed personSpeed;

    private boolean waiting;

    /** Whether the pause is for stepping, when a card would be in the way. */
    private boolean stepped;

    /** Whether a key has asked for a move, to be made as soon as the pilots are ready. */
    private boolean owed;

    GameScreen(Session session, Match match) {
        this.session = session;
        this.match = match;
        stage = new Stage(match);
        stage.showsPlans = session.showsPlans;
        metronome = new Metronome(session.clock);
        personSpeed = match.personSteers() ? match.speed() : match.setup().speed();
        List<Score> scores = match.isRanked() ? session.storage.scores(Table.of(match.setup())) : List.of();
        best = scores.isEmpty() ? 0 : scores.get(0).points();
        boolean fresh = match.game().turn() == 0;
        waiting = fresh && match.personSteers();
        displaced = waiting && match.origin() == null ? session.storage.savedGames() : List.of();
        // Asked to step a pilot, it waits. A mode whose own pace is a step just lets the pilot run.
        stepped = !match.personSteers() && match.setup().flags().contains("--step");
        if (fresh && !waiting && !stepped) {
            metronome.start();
        }
    }

    @Override
    public void act(Action action, Command from) {
        Direction direction = action.direction();
        Seat seat = direction == null ? null : new Controls(match, session.keys).seat(from);
        if (direction == null) {
            act(action);
        } else if (seat != null) {
            turn(seat, direction);
        }
    }

    @Override
    public void act(Action action) {
        switch (action) {
            case CONFIRM -> {
                if (isOut() && metronome.isRunning()) {
                    leave();
                    session.play(match.rematch());
                } else {
                    resume();
                }
            }
            case PAUSE -> {
                if (metronome.isRunning()) {
                    metronome.stop();
                } else {
                    resume();
                }
            }
            case BACK -> {
                if (metronome.isRunning()) {
                    metronome.stop();
                } else {
                    leave();
                    session.show(new HomeScreen(session));
                }
            }
            case AUTOPILOT -> swap();
            case STEP -> stepPilots();
            case PLAN -> {
                session.showsPlans = !session.showsPlans;
                stage.showsPlans = session.showsPlans;
            }
            case FASTER -> shift(1);
            case SLOWER -> shift(-1);
            default -> {}
        }
    }

    private void shift(int steps) {
        if (!isStepping()) {
            match.setSpeed(match.speed().shift(steps, match.personSteers()));
        }
    }

    /** In step pace the move waits until every person has chosen. */
    private void turn(Seat seat, Direction direction) {
        if (!match.game().isOver() && (isStepping() ? seat.choose(direction) : seat.turn(direction))) {
            owed |= isStepping() ? match.seats().stream().noneMatch(Seat::isUndecided) : waiting;
            resume();
            payOwed();
        }
    }

    private void payOwed() {
        if (owed && isReady()) {
            owed = false;
            metronome.beat();
            move();
        }
    }

    private boolean isReady() {
        Level level = match.setup().level();
        return match.prepare(tick() >= LEISURE || level.width() * level.height() > SMALL_FIELD);
    }

    /** Whether people began this round, and only pilots are left in it. */
    private boolean isOut() {
        return !match.personSteers() && match.seats().stream().anyMatch(Seat::isPerson);
    }

    /** Not for people: in real time it would let them play a ranked game move by move. */
    private void stepPilots() {
        if (!match.personSteers() && !match.game().isOver()) {
            metronome.stop();
            stepped = true;
            owed = true;
            payOwed();
        }
    }

    private void resume() {
        stepped = false;
        waiting = false;
        metronome.start();
    }

    private void swap() {
        // A pilot that somebody is playing against is not theirs to take over.
        if (!match.seats().get(0).snake().isAlive() || match.setup().seats().indexOf(Setup.PERSON) > 0) {
            return;
        }
        match.seats().get(0).swap();
        if (!match.personSteers()) {
            personSpeed = match.speed();
            resume();
        } else if (match.speed().compareTo(personSpeed) > 0) {
            // Nobody can catch a snake at that speed: hold it until the first key.
            match.setSpeed(personSpeed);
            metronome.stop();
            waiting = true;
        }
    }

    private boolean isStepping() {
        return match.setup().pace().step() && match.personSteers();
    }

    private long tick() {
        return match.setup().pace().tickNanos(match.seats().get(0).snake().score(), match.speed());
    }

    private boolean move() {
        match.step();
        if (!displaced.isEmpty() && match.hasBegun()) {
            session.keeper.abandon(displaced);
            displaced = List.of();
        }
        stage.moved(metronome.lastBeat(), stepped ? 0 : isStepping() ? STEP_GLIDE : tick());
        return !showEnd() && isReady();
    }

    private boolean showEnd() {
        if (match.game().isOver()) {
            metronome.start();
            match.dismissBotsInBackground();
            session.show(new OverScreen(session, match, stage, metronome, status()));
        }
        return match.game().isOver();
    }

    @Override
    public long advance() {
        if (showEnd()) {
            return Session.IDLE;
        }
        if (!isReady()) {
            return POLL;
        }
        if (owed) {
            payOwed();
            return 0;
        }
        return !metronome.isRunning() || isStepping() ? Session.IDLE : metronome.run(this::tick, this::move);
    }

    @Override
    public void lookAway() {
        metronome.stop();
    }

    @Override
    public void loseFocus() {
        if (match.personSteers()) {
            lookAway();
        }
    }

    @Override
    public void leave() {
        match.dismissBotsInBackground();
        if (match.game().isOver()) {
            session.keeper.finish(match);
        } else if (isOut()) {
            session.keeper.record(match);
            session.keeper.forgetOrigin(match);
        } else {
            session.keeper.leave(match);
        }
    }

    private List<Scene.Stat> status() {
        List<Scene.Stat> status = new ArrayList<>(stage.status());
        if (match.isRanked() && match.personSteers()) {
            status.add(new Scene.Stat("Best", Integer.toString(best)));
        }
        if (!isStepping()) {
            status.add(new Scene.Stat("Speed", match.speed().toString()));
        }
        if (!match.personSteers() && match.seats().size() == 1) {
            status.add(new Scene.Stat("Pilot", match.seats().get(0).pilotName()));
        }
        return status;
    }

    @Override
    public Scene scene() {
        boolean paused = !waiting && !metronome.isRunning();
        Panel card = paused && !stepped ? Panel.card("Paused", List.of()) : null;
        String prompt = waiting
                ? new Controls(match, session.keys).prompt()
                        + (displaced.isEmpty() ? "" : ". That ends your saved game")
                : paused && stepped ? "Paused" : "";
        return new Scene(stage.board(metronome, session.isBlinking()), status(), card, prompt, hints(paused))
                .withLog(stage.log());
    }

    private List<Scene.Hint> hints(boolean paused) {
        GameHints hints = new GameHints(session.keys);
        if (paused) {
            return hints.paused(match.personSteers());
        }
        if (waiting) {
            return hints.waiting();
        }
        return isOut() ? hints.out() : isStepping() ? hints.stepping() : hints.running(match.personSteers());
    }
}
