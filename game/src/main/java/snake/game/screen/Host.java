package snake.game.screen;

import org.jspecify.annotations.Nullable;
import snake.engine.Level;

/** What differs between the places in which the game runs. The defaults are a desktop's. */
public interface Host {
    Host DESKTOP = new Host() {};

    /** A web page is left by closing it. */
    default boolean canQuit() {
        return true;
    }

    default boolean isTouchScreen() {
        return false;
    }

    /** The field that fills the screen, where the usual one would leave most of it empty. */
    default @Nullable Level fittingField() {
        return null;
    }

    /** Asks the player for a replay or a level, where there is no command line to name one. */
    default @Nullable Runnable filePicker() {
        return null;
    }
}
