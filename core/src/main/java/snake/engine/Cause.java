package snake.engine;

import java.util.Locale;

/**
 * Why a snake was eliminated, in more detail than its {@link Outcome}.
 *
 * <p>This enum is open to growth: new rules bring new causes, so give a {@code switch} over it a {@code default}.
 */
public enum Cause {
    /** It ran off the field. */
    BORDER(Outcome.WALL),
    /** It hit a wall inside the field. */
    OBSTACLE(Outcome.WALL),
    /** It hit its own body. */
    ITSELF(Outcome.BODY),
    /** It hit a rival's body. */
    RIVAL_BODY(Outcome.BODY),
    /** It met a rival head-on, and was not the longer. */
    RIVAL_HEAD(Outcome.BODY),
    /** Its pilot went {@link Level#stallLimit()} moves without a meal. */
    STALLED(Outcome.STALLED),
    /** Its pilot did not answer in time. */
    TIMEOUT(Outcome.TIMEOUT),
    /** Its pilot crashed or answered nonsense. */
    BOT_ERROR(Outcome.BOT_ERROR),
    /** The game reached its stated end, and a rival had more points, or as many and no less length. */
    OUTSCORED(Outcome.STALLED),
    /** It ran into the wall of {@link Rules#closeIn}, or that wall closed on its head. */
    CLOSING_WALL(Outcome.WALL),
    /** Its {@link Snake#health} ran out. */
    STARVED(Outcome.STALLED),
    /** Its {@link Snake#health} ran out on one of the {@link View#hazards}. */
    HAZARD(Outcome.WALL);

    private final Outcome outcome;

    Cause(Outcome outcome) {
        this.outcome = outcome;
    }

    static Cause ofForfeit(Outcome reason) {
        return switch (reason) {
            case STALLED -> STALLED;
            case TIMEOUT -> TIMEOUT;
            case BOT_ERROR -> BOT_ERROR;
            case WON, WALL, BODY -> throw new IllegalArgumentException("only the rules can end a game as " + reason);
        };
    }

    /** {@return the outcome of a snake that is eliminated for this cause} */
    public Outcome outcome() {
        return outcome;
    }

    /** {@return the name in lower case with hyphens, such as {@code rival-head}} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
