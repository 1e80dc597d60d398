package snake.engine;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How and when a snake crashed or gave up. Immutable. */
public final class Elimination {
    static final int NOBODY = -1;

    private final Cause cause;
    private final int culprit;
    private final @Nullable Cell cell;
    private final long turn;

    Elimination(Cause cause, int culprit, @Nullable Cell cell, long turn) {
        this.cause = cause;
        this.culprit = culprit;
        this.cell = cell;
        this.turn = turn;
    }

    /** {@return why it happened} A snake that meets a head on a cell that a body blocks has hit the body. */
    public Cause cause() {
        return cause;
    }

    /**
     * {@return the number of the snake that it ran into, which for {@link Cause#ITSELF} is its own} Of several heads, the
     * longest snake's is named, and of equals the first. It is empty for a wall and for a forfeit.
     */
    public OptionalInt culprit() {
        return culprit == NOBODY ? OptionalInt.empty() : OptionalInt.of(culprit);
    }

    /**
     * {@return the cell that it ran into} For the border it lies just outside the field. If the closing wall
     * caught its head, it is the head's. It is empty for a forfeit, and for a snake that starved.
     */
    public Optional<Cell> cell() {
        return Optional.ofNullable(cell);
    }

    /** {@return the number of moves that the snake made} A fatal move counts, and a forfeit makes none. */
    public long turn() {
        return turn;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Elimination that
                && cause == that.cause
                && culprit == that.culprit
                && Objects.equals(cell, that.cell)
                && turn == that.turn;
    }

    @Override
    public int hashCode() {
        return Objects.hash(cause, culprit, cell, turn);
    }

    /** {@return a line to read, such as {@code rival-body of snake 1 at 3 4, turn 12}} */
    @Override
    public String toString() {
        return cause + (culprit == NOBODY ? "" : " of snake " + culprit) + (cell == null ? "" : " at " + cell)
                + ", turn " + turn;
    }
}
