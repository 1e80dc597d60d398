package snake.engine;

import java.util.Locale;

/**
 * A rule set of Battlesnake. Under each, snakes have {@linkplain Snake#health health}, and food comes by chance. See
 * {@link Rules#battlesnake}.
 *
 * <p>This enum is open to growth, so give a {@code switch} over it a {@code default}.
 */
public enum Ruleset {
    /** The last snake alive wins. */
    STANDARD,
    /** The game goes on until no snake lives, so nobody wins. */
    SOLO,
    /** {@linkplain View#hazards Hazards} spread inward from the sides. */
    ROYALE,
    /** Snakes grow on every move, and never starve. */
    CONSTRICTOR,
    /** The edges join. */
    WRAPPED,
    /** Both of those at once. */
    WRAPPED_CONSTRICTOR;

    boolean wraps() {
        return this == WRAPPED || this == WRAPPED_CONSTRICTOR;
    }

    /** {@return whether snakes grow on every move} */
    public boolean constricts() {
        return this == CONSTRICTOR || this == WRAPPED_CONSTRICTOR;
    }

    /** {@return the name as Battlesnake spells it, such as {@code wrapped_constrictor}} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
