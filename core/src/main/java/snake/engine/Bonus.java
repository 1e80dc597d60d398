package snake.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The extra food of {@link Twist#BONUS}, as it is on one turn. It gives points, but is no meal and adds no length. Immutable. */
public final class Bonus {
    private final Cell cell;
    private final int movesLeft;
    private final int points;

    Bonus(Cell cell, int movesLeft, int points) {
        this.cell = cell;
        this.movesLeft = movesLeft;
        this.points = points;
    }

    /** {@return where it lies} */
    public Cell cell() {
        return cell;
    }

    /** {@return how many more moves can reach it, at least 1} */
    public int movesLeft() {
        return movesLeft;
    }

    /** {@return what it is worth on the next move, from 9 down to 2} */
    public int points() {
        return points;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bonus that
                && cell.equals(that.cell)
                && movesLeft == that.movesLeft
                && points == that.points;
    }

    @Override
    public int hashCode() {
        return Objects.hash(cell, movesLeft, points);
    }

    /** {@return the cell, the moves left and the points, as {@code x y moves points}} */
    @Override
    public String toString() {
        return cell + " " + movesLeft + " " + points;
    }
}
