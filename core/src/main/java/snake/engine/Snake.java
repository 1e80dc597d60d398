package snake.engine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One snake of a game. It is read-only and live: it shows the snake as it is now. */
public final class Snake {
    private final Grid grid;
    final int number;
    int head;
    int tail;
    int length;
    int growth;
    int score;
    Direction heading;

    @Nullable
    Outcome outcome;

    // The coming tick: what the driver asked for, and what the game's phases find.
    Direction steering;

    @Nullable
    Cause fate;

    private int culprit;
    private boolean crashed;
    long lastTurn;

    int target;

    /** The body, once it has left the grid. */
    private @Nullable List<Cell> remains;

    Snake(Grid grid, int number, List<Cell> body, Direction heading, int startLength) {
        this.number = number;
        this.grid = grid;
        this.heading = heading;
        steering = heading;
        length = body.size();
        growth = Math.max(0, startLength - length);
        head = grid.index(body.get(0));
        tail = head;
        grid.put(head, Grid.BODY);
        if (length > 1 && grid.next(grid.index(body.get(1)), heading) != head) {
            throw new IllegalArgumentException("the snake at " + body.get(0) + " does not face away from its neck");
        }
        for (Cell cell : body.subList(1, length)) {
            extend(cell);
        }
    }

    Snake(Grid grid, Snake other) {
        this.grid = grid;
        number = other.number;
        head = other.head;
        tail = other.tail;
        length = other.length;
        growth = other.growth;
        score = other.score;
        heading = other.heading;
        outcome = other.outcome;
        remains = other.remains;
        if (outcome != null) {
            fate = other.fate;
            culprit = other.culprit;
            crashed = other.crashed;
            lastTurn = other.lastTurn;
        }
        // Not other.steering: a copy must not show what a rival is about to do.
        steering = heading;
    }

    private void extend(Cell cell) {
        int index = grid.index(cell);
        for (Direction direction : Direction.values()) {
            if (grid.next(index, direction) == tail) {
                grid.put(index, Grid.BODY);
                grid.link(index, tail);
                tail = index;
                return;
            }
        }
        throw new IllegalArgumentException("a snake's body is broken at " + cell);
    }

    /** {@return the cell of the head} After a crash it is the cell before the one that was hit. */
    public Cell head() {
        return grid.cell(head);
    }

    /** {@return the cell of the last segment} */
    public Cell tail() {
        return grid.cell(tail);
    }

    /** {@return the cells that it covers, head first} The list is a copy, made in time proportional to the length. */
    public List<Cell> body() {
        if (remains != null) {
            return remains;
        }
        int[] cells = new int[length];
        for (int i = length - 1, at = tail; i >= 0; i--, at = grid.towardHead(at)) {
            cells[i] = at;
        }
        return grid.cells(cells);
    }

    /** {@return how many cells it covers} */
    public int length() {
        return length;
    }

    /** {@return the number of moves for which its tail will stay put} */
    public int growth() {
        return growth;
    }

    /** {@return how many meals it has eaten} */
    public int score() {
        return score;
    }

    /** {@return the direction of its latest move, a fatal one included} */
    public Direction heading() {
        return heading;
    }

    /** {@return how its game ended, or empty while it plays} */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** {@return whether it is still playing, or has won} */
    public boolean isAlive() {
        return outcome == null || outcome == Outcome.WON;
    }

    /** {@return how it crashed or gave up, or empty if it is {@linkplain #isAlive alive}} */
    public Optional<Elimination> elimination() {
        if (fate == null || isAlive()) {
            return Optional.empty();
        }
        return Optional.of(
                new Elimination(fate, culprit, crashed ? grid.topology.next(head(), heading) : null, lastTurn));
    }

    void crash(Cause cause, int culprit) {
        fate = cause;
        this.culprit = culprit;
        crashed = true;
    }

    void forfeit(Cause cause) {
        if (outcome == null) {
            fate = cause;
            culprit = Elimination.NOBODY;
        }
    }

    boolean reverses(Direction move) {
        return length > 1 && move == heading.opposite();
    }

    void leaveGrid() {
        remains = body();
        remains.forEach(cell -> grid.release(grid.index(cell)));
    }
}
