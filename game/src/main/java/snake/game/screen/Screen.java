package snake.game.screen;

import org.jspecify.annotations.Nullable;
import snake.game.replay.Replay;
import snake.game.scene.Action;
import snake.game.scene.Command;
import snake.game.scene.Scene;

/** One of the screens that a session shows in turn. */
interface Screen {
    void act(Action action);

    /** For a screen that must know whose key or pad it was. */
    default void act(Action action, Command from) {
        act(action);
    }

    Scene scene();

    /** Does what has come due. Returns the nanoseconds until more is, or {@link Session#IDLE}. */
    default long advance() {
        return Session.IDLE;
    }

    /** Stops whatever must not go on unseen. */
    default void forcePause() {}

    /** Stops whatever needs the keyboard. */
    default void loseFocus() {}

    /** Returns true to keep a key for itself, as when a name is being typed. */
    default boolean takes(String key) {
        return false;
    }

    /** Keeps what would be lost if the program ended now, and goes on. */
    default void saveForNow() {}

    default void goBack() {
        act(Action.BACK);
    }

    /** The words that go before that game's share code, to dare a friend to race it; or none. */
    default String boast() {
        return "";
    }

    /** The game that it shows, if that is no longer being played. */
    default @Nullable Replay replay() {
        return null;
    }

    /** Keeps what would otherwise be lost: the screen will not be seen again. */
    default void leave() {}
}
