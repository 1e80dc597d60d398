package snake.app.game;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.Snake;
import snake.engine.View;

/** One snake and whoever steers it now: a person or a pilot. */
public final class Seat {
    /** How long to wait for a pilot before the screen gets its turn. */
    private static final long PATIENCE = 3_000_000;

    private final View view;
    private final TurnQueue turns;
    private final String owner;
    private final Function<String, Pilot> hire;
    private boolean piloted;
    private boolean hasChosen;
    private boolean wasAlive = true;

    /** Made when it is first needed, so that watching a replay starts nothing. */
    private @Nullable Helm helm;

    private long hungrySince;
    private Cell lastTail;
    private int lastScore;

    Seat(View view, String owner, Function<String, Pilot> hire) {
        this.view = view;
        this.owner = owner;
        this.hire = hire;
        turns = new TurnQueue(view.you());
        lastTail = view.you().tail();
        piloted = !owner.equals(Setup.PERSON);
    }

    public View view() {
        return view;
    }

    public Snake snake() {
        return view.you();
    }

    public boolean isPerson() {
        return !piloted;
    }

    /** The pilot that steers this snake when no person does. */
    public String pilotName() {
        return owner.equals(Setup.PERSON) ? BuiltInPilot.AUTOPILOT.toString() : owner;
    }

    public @Nullable Bot bot() {
        return helm == null ? null : helm.bot();
    }

    /** Hands the snake from a person to a pilot, or back. */
    public void swap() {
        dismissInBackground();
        piloted = !piloted;
        helm = null;
        turns.clear();
        hungrySince = view.turn();
    }

    /** Takes a person's key. Returns false if it means nothing: a reversal, or a key while a pilot steers. */
    public boolean turn(Direction direction) {
        return noteChoice(isPerson() && snake().isAlive() && turns.offer(direction));
    }

    /** As {@link #turn}, for step pace, where a second key before the move is a change of mind. */
    public boolean choose(Direction direction) {
        return noteChoice(isPerson() && snake().isAlive() && turns.replace(direction));
    }

    private boolean noteChoice(boolean taken) {
        hasChosen |= taken;
        return taken;
    }

    /** Whether it is a living person who has pressed no key since the last move. */
    public boolean isUndecided() {
        return isPerson() && snake().isAlive() && !hasChosen;
    }

    /** The way that the snake is about to go, as far as is known. */
    public Direction facing() {
        return turns.peek();
    }

    /** Where the tail was before the latest move. */
    public Cell lastTail() {
        return lastTail;
    }

    /** Whether the snake is to be seen: alive, or killed by the latest move. */
    public boolean isOnField() {
        return wasAlive;
    }

    /** The cells that its pilot means to visit, from the head on. */
    public List<Cell> plan() {
        return helm == null || !snake().isAlive() ? List.of() : helm.plan();
    }

    public boolean justAte() {
        return snake().score() > lastScore;
    }

    boolean isStarved() {
        return !justAte() && view.turn() - hungrySince >= view.level().stallLimit();
    }

    /** Sets a bot thinking, and with {@code all} a built-in pilot too. */
    void think(boolean all) {
        if (piloted && snake().isAlive() && !isStarved() && (all || helm().bot() != null)) {
            helm().think();
        }
    }

    /** Whether a step would not have to wait for a pilot that is thinking. */
    boolean isReady() {
        return helm == null || !snake().isAlive() || helm.isReady(PATIENCE);
    }

    void beginTick() {
        if (justAte()) {
            hungrySince = view.turn();
        }
        lastTail = snake().tail();
        lastScore = snake().score();
        wasAlive = snake().isAlive();
        hasChosen = false;
    }

    /** Gives the game this snake's move for the coming tick. */
    void steer(Game game, int number) {
        if (!piloted) {
            game.steer(number, turns.take());
        } else if (isStarved()) {
            game.forfeit(number, Outcome.STALLED);
        } else {
            try {
                game.steer(number, helm().take());
            } catch (BotFailure failure) {
                game.forfeit(number, failure.outcome());
            }
        }
    }

    private Helm helm() {
        if (helm == null) {
            helm = new Helm(hire.apply(pilotName()), view);
        }
        return helm;
    }

    /** Returns the CPU time that a bot used outside our process. */
    long dismiss() {
        Bot bot = bot();
        return bot == null ? 0 : bot.dismiss(snake().outcome().orElse(null));
    }

    void dismissInBackground() {
        Bot bot = bot();
        Outcome outcome = snake().outcome().orElse(null);
        if (bot != null) {
            new Errand<>(bot, () -> bot.dismiss(outcome));
        }
    }

    /** Why its bot failed, with the end of the log; empty if it has not. */
    public List<String> trouble() {
        Bot bot = bot();
        BotFailure failure = bot == null ? null : bot.failure();
        return bot == null || failure == null ? List.of() : failure.report(bot);
    }
}
