package snake.game.screen;

import org.jspecify.annotations.Nullable;
import snake.engine.Level;
import snake.game.replay.Replay;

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

    /** Whether the front end edits a text field by itself. */
    default boolean hasTextFields() {
        return false;
    }

    /** Returns false where there is no clipboard. */
    default boolean copy(String text) {
        return false;
    }

    /** Hands the player a link to a game, where games have links; after a {@code boast}, to a race against it. */
    default boolean showsLink(String boast, Replay replay) {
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
