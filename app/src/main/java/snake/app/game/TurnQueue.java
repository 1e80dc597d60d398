package snake.app.game;

import java.util.ArrayDeque;
import java.util.Deque;
import snake.engine.Direction;
import snake.engine.Snake;

/** A person's turns that await their tick, so that two quick keys both count. */
final class TurnQueue {
    private static final int CAPACITY = 3;

    private final Deque<Direction> turns = new ArrayDeque<>();
    private final Snake snake;

    TurnQueue(Snake snake) {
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

    Direction take() {
        Direction turn = turns.poll();
        // A snake of one cell may have grown a neck since it queued this turn.
        return turn == null || reverses(turn, snake.heading()) ? snake.heading() : turn;
    }

    void clear() {
        turns.clear();
    }
}
