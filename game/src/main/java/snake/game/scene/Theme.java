package snake.game.scene;

import java.util.Locale;

/** A set of colours. Each front end has its own for each. */
public enum Theme {
    STANDARD,
    /** Blue and orange, which stay apart in every common kind of colour blindness. */
    COLOUR_BLIND;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
