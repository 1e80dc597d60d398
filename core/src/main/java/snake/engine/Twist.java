package snake.engine;

import java.util.Locale;

/**
 * A rule that changes how the game plays. Any of them combine; see {@link Rules#withTwist}.
 *
 * <p>This enum is open to growth, so give a {@code switch} over it a {@code default}.
 */
public enum Twist {
    /** Every fourth meal brings a {@link Bonus}, which is worth less the longer it lies. */
    BONUS,
    /**
     * Food comes in pairs. A head that enters one lands on the other, in the same move and with the same heading, and both
     * are gone. The body follows, so two consecutive segments may lie any distance apart, and no move leads from one to the
     * other.
     */
    PORTAL,
    /** Every second meal leaves an obstacle. It is never just ahead of a head, and touches no wall, so it seals nothing off. */
    BRICKS,
    /** Poison lies beside the food, and is laid anew at each meal. It costs 2 segments and 3 points, but never kills. */
    POISON,
    /** On every third move the food runs a cell, unless a head is next to it. */
    RUNNER,
    /** Head and tail swap at each meal, and the snake faces away from its new neck. */
    FLIP,
    /**
     * Nothing kills. A snake whose move is blocked waits, and keeps its heading; one with no free move also sheds a segment.
     * The game ends after 3,000 moves, as under {@link #SPRINT}.
     */
    ZEN,
    /** The game ends after 500 moves. Of the snakes still alive, the one with most points wins, and of equals the longest. */
    SPRINT;

    /** {@return the name in lower case} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
