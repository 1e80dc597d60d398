package snake.game.match;

import java.util.ArrayDeque;
import java.util.Deque;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Snake;

/** A person's turns that await their tick, so that two quick keys both count. */
final class KeyController implements Controller {
    private static final int CAPACITY = 3;

    private final Deque<Direction> turns = new ArrayDeque<>();
    private final Snake snake;
    private boolean chosen;

    KeyController(Snake snake) {
        this.snake = snake;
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
        return turn == before.opposite() && snake.length() > 1;
    }

    Direction peek() {
        return turns.isEmpty() ? snake.heading() : turns.getFirst();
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
        game.steer(number, turn == null || reverses(turn, snake.heading()) ? snake.heading() : turn);
    }

    void clear() {
        turns.clear();
        chosen = false;
    }
}
