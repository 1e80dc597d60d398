package snake.app.game;

import java.util.List;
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
    private final View view;
    private final TurnQueue turns;
    private final String owner;
    private boolean piloted;

    /** Made when it is first asked, so that watching a replay starts nothing. */
    private @Nullable Pilot pilot;

    private long hungrySince;
    private Cell lastTail;
    private int lastScore;

    Seat(View view, String owner) {
        this.view = view;
        this.owner = owner;
        turns = new TurnQueue(view.you());
        lastTail = view.you().tail();
        if (!owner.equals(Setup.PERSON)) {
            swap();
        }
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

    /** Hands the snake from a person to a pilot, or back. */
    public void swap() {
        piloted = !piloted;
        pilot = null;
        turns.clear();
        hungrySince = view.turn();
    }

    /** Takes a person's key. Returns false if it means nothing: a reversal, or a key while a pilot steers. */
    public boolean turn(Direction direction) {
        return isPerson() && snake().isAlive() && turns.offer(direction);
    }

    /** The way that the snake is about to go, as far as is known. */
    public Direction facing() {
        return turns.peek();
    }

    /** Where the tail was before the latest move. */
    public Cell lastTail() {
        return lastTail;
    }

    /** The cells that its pilot means to visit, from the head on. */
    public List<Cell> plan() {
        return pilot == null || !snake().isAlive() ? List.of() : pilot.plan();
    }

    public boolean justAte() {
        return snake().score() > lastScore;
    }

    boolean isStarved() {
        return !justAte() && view.turn() - hungrySince >= view.level().stallLimit();
    }

    void beginTick() {
        if (justAte()) {
            hungrySince = view.turn();
        }
        lastTail = snake().tail();
        lastScore = snake().score();
    }

    /** Gives the game this snake's move for the coming tick. */
    void steer(Game game, int number) {
        if (!piloted) {
            game.steer(number, turns.take());
        } else if (isStarved()) {
            game.forfeit(number, Outcome.STALLED);
        } else {
            if (pilot == null) {
                pilot = BuiltInPilot.named(pilotName()).create();
            }
            game.steer(number, pilot.move(view));
        }
    }
}
