package snake.game.match;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Snake;
import snake.engine.Twist;
import snake.engine.View;

/** A person's turns that await their tick, so that two quick keys both count. */
final class KeyController implements Controller {
    private static final int CAPACITY = 3;

    private final Deque<Direction> turns = new ArrayDeque<>();
    private final Snake snake;
    private final View view;
    private boolean chosen;
    private long flippedAt = -1;

    KeyController(View view) {
        this.view = view;
        snake = view.you();
    }

    /** After a flip, the turns in the queue were meant for the other end of the snake. */
    void noteMeal() {
        if (view.rules().has(Twist.FLIP)) {
            turns.clear();
            flippedAt = view.turn();
        }
    }

    /** Queues a turn unless it repeats the last one. Returns false if it is a reversal, which does nothing. */
    boolean offer(Direction turn) {
        Direction last = turns.isEmpty() ? snake.heading() : turns.getLast();
        if (reverses(turn, last)) {
            return false;
        }
        if (turn != last && turns.size() < CAPACITY) {
            turns.add(turn);
        }
        chosen = true;
        return true;
    }

    /** Makes a turn the only one queued, unless it is a reversal. */
    boolean replace(Direction turn) {
        if (reverses(turn, snake.heading())) {
            return false;
        }
        turns.clear();
        return offer(turn);
    }

    private boolean reverses(Direction turn, Direction before) {
        return turn == before.opposite() && snake.length() > 1 && !(before == snake.heading() && hasNoNeck());
    }

    /** A head that has just come out of a pair of foods may go any way, and back may be the only one. */
    private boolean hasNoNeck() {
        return view.rules().has(Twist.PORTAL)
                && view.isFree(view.next(snake.head(), snake.heading().opposite()));
    }

    /** Straight on. But nobody can react within one tick to a flip that leaves the head facing a wall, so that turns aside. */
    private Direction unsteered() {
        if (flippedAt != view.turn()) {
            return snake.heading();
        }
        List<Direction> safe = view.safeMoves();
        return safe.isEmpty() || safe.contains(snake.heading()) ? snake.heading() : safe.get(0);
    }

    Direction peek() {
        return turns.isEmpty() ? unsteered() : turns.getFirst();
    }

    /** Whether a key has been taken since the last move. */
    boolean hasChosen() {
        return chosen;
    }

    @Override
    public void steer(Game game, int number) {
        Direction turn = turns.poll();
        chosen = false;
        // A snake of one cell may have grown a neck since it queued this turn.
        game.steer(number, turn == null || reverses(turn, snake.heading()) ? unsteered() : turn);
    }

    void clear() {
        turns.clear();
        chosen = false;
    }
}
