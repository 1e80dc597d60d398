package snake.app.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Game;
import snake.engine.Outcome;

/** A game in the engine, with those who steer it and a record of what they did. */
public final class Match {
    private final Setup setup;
    private final long seed;
    private final Game game;
    private final List<Seat> seats = new ArrayList<>();
    private final Recorder recorder;
    private String id = newId();
    private Roster roster = Roster.BUILT_IN;
    private List<Integer> earlierRounds;
    private Speed speed;
    private boolean ranked;
    private boolean personMoved;
    private @Nullable SavedGame origin;

    public Match(Setup setup) {
        this(setup, setup.nextSeed());
    }

    public Match(Setup setup, long seed) {
        this.setup = setup;
        this.seed = seed;
        game = Game.start(setup.level(), setup.rules(), seed);
        for (String owner : setup.seats()) {
            seats.add(new Seat(game.view(seats.size()), owner, name -> roster.hire(name, seed)));
        }
        earlierRounds = Collections.nCopies(seats.size(), 0);
        recorder = new Recorder(game);
        speed = setup.speed();
        ranked = seats.size() == 1 && seats.get(0).isPerson();
    }

    public Match hiringFrom(Roster pilots) {
        roster = pilots;
        return this;
    }

    /** The next game of the same kind, which carries the tally on. */
    public Match rematch() {
        Match next = new Match(setup).hiringFrom(roster);
        next.earlierRounds = rounds();
        return next;
    }

    /** How many rounds each snake has won, this one included. */
    public List<Integer> rounds() {
        List<Integer> rounds = new ArrayList<>(earlierRounds);
        for (int i = 0; i < seats.size(); i++) {
            rounds.set(i, rounds.get(i) + (game.isOver() && seats.get(i).snake().isAlive() ? 1 : 0));
        }
        return rounds;
    }

    /** Later ones sort after earlier ones. */
    public static String newId() {
        return System.currentTimeMillis() + "-" + ThreadLocalRandom.current().nextInt(100_000, 1_000_000);
    }

    /** Takes a saved game up where it was left. */
    public static Match resume(SavedGame saved) {
        Match match = new Match(saved.setup(), saved.replay().seed());
        match.follow(saved.replay(), Long.MAX_VALUE);
        match.origin = saved;
        match.id = saved.id().split("\\+", -1)[0];
        match.speed = saved.speed();
        match.ranked = saved.ranked();
        match.personMoved = true;
        if (saved.rounds().size() == match.seats.size()) {
            match.earlierRounds = saved.rounds();
        }
        if (match.seats.get(0).isPerson() == saved.piloted()) {
            match.seats.get(0).swap();
        }
        return match;
    }

    /** The saved game that this one continues. */
    public @Nullable SavedGame origin() {
        return origin;
    }

    /** A continued game gets a new name each time, since another process may have continued the same one. */
    public SavedGame save(String player) {
        return new SavedGame(
                origin == null ? id : id + "+" + newId(),
                setup,
                replay(player),
                speed,
                ranked,
                !seats.get(0).isPerson(),
                rounds());
    }

    /** {@code player} names the snakes that people own. */
    public Replay replay(String player) {
        List<Replay.Track> tracks = new ArrayList<>();
        for (String owner : setup.seats()) {
            tracks.add(recorder.track(tracks.size(), owner.equals(Setup.PERSON) ? player : owner));
        }
        return new Replay(setup.with(game.view(0).level(), seed), seed, tracks, List.copyOf(recorder.food()));
    }

    /** Unique to this game, and the same after it is continued. */
    public String id() {
        return id;
    }

    public Setup setup() {
        return setup;
    }

    public long seed() {
        return seed;
    }

    public Game game() {
        return game;
    }

    public List<Seat> seats() {
        return Collections.unmodifiableList(seats);
    }

    List<Cell> foodSoFar() {
        return recorder.food();
    }

    public Speed speed() {
        return speed;
    }

    public void setSpeed(Speed speed) {
        this.speed = speed;
        ranked &= speed.compareTo(setup.speed()) >= 0;
    }

    /** Whether its score counts: one person made every move, and never went below the starting speed. */
    public boolean isRanked() {
        return ranked;
    }

    /** Whether a person has made a move. */
    public boolean hasBegun() {
        return personMoved;
    }

    /** Whether somebody has put effort into it, and it can go on. */
    public boolean isWorthSaving() {
        return personMoved && !game.isOver() && !recorder.isFull();
    }

    public boolean personSteers() {
        for (Seat seat : seats) {
            if (seat.isPerson() && (seat.snake().isAlive() || game.isOver())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Sets the bots thinking about the next step, and if {@code leisure} the built-in pilots too. Returns whether the step
     * could be made without waiting for any of them.
     */
    public boolean prepare(boolean leisure) {
        boolean ready = true;
        for (Seat seat : seats) {
            seat.think(leisure);
        }
        for (Seat seat : seats) {
            ready = ready && seat.isReady();
        }
        return ready;
    }

    /** For a screen, which must not wait for them to leave. */
    public void dismissBotsInBackground() {
        seats.forEach(Seat::dismissInBackground);
    }

    /** Returns the CPU time that they used outside our process. */
    public long dismissBots() {
        long nanos = 0;
        for (Seat seat : seats) {
            nanos += seat.dismiss();
        }
        return nanos;
    }

    /** Why bots failed, with the ends of their logs. */
    public List<String> trouble() {
        List<String> lines = new ArrayList<>();
        for (Seat seat : seats) {
            List<String> own = seat.trouble();
            if (!own.isEmpty()) {
                lines.add((seats.size() > 1 ? seat.pilotName() + ": " : "") + own.get(0));
                lines.addAll(own.subList(1, own.size()));
            }
        }
        return lines;
    }

    /** Waits for any bot that is still thinking. */
    public void step() {
        for (int i = 0; i < seats.size(); i++) {
            Seat seat = seats.get(i);
            seat.beginTick();
            if (seat.snake().isAlive()) {
                seat.steer(game, i);
                ranked &= seat.isPerson();
                personMoved |= seat.isPerson();
            }
        }
        game.step();
        recorder.note();
    }

    /** Makes a replay's moves up to this turn, and asks no pilot. From its last turn on, that includes its ending. */
    public void follow(Replay replay, long turn) {
        boolean toTheEnd = turn >= replay.turns();
        boolean more = true;
        while (more && (toTheEnd || game.turn() < turn)) {
            more = follow(replay);
        }
    }

    /** Makes a replay's next step. Returns false if there is none. */
    public boolean follow(Replay replay) {
        boolean forfeits = false;
        int moving = 0;
        int silent = 0;
        for (int i = 0; i < seats.size(); i++) {
            Replay.Track track = replay.snakes().get(i);
            Outcome forfeit = track.forfeit();
            if (game.isOver() || !seats.get(i).snake().isAlive()) {
                continue;
            }
            if (game.turn() < track.moves().length()) {
                game.steer(i, track.move((int) game.turn()));
                moving++;
            } else if (forfeit != null) {
                game.forfeit(i, forfeit);
                forfeits = true;
            } else {
                silent++;
            }
        }
        // A snake needs no move to be the last one left when its rivals give up.
        boolean steps = forfeits ? silent == 0 || silent + moving == 1 : moving > 0 && silent == 0;
        if (steps) {
            seats.forEach(Seat::beginTick);
            game.step();
            recorder.note();
        }
        return steps;
    }
}
