package snake.game.match;

import java.util.List;
import snake.engine.Cell;
import snake.engine.Game;

/** Gives one snake its moves: from a person's keys, a pilot, a bot or a recording. */
public interface Controller {
    /** Steers the snake for the coming step, or has it forfeit. It waits for a decision that is under way. */
    void steer(Game game, int snake);

    /** Starts deciding the next move elsewhere, if that could take long or there is {@code leisure} to hand it over. */
    default void prepare(boolean leisure) {}

    /** Whether {@link #steer} would not have to wait. */
    default boolean isReady() {
        return true;
    }

    /** The cells that it means to visit, from the head on. */
    default List<Cell> plan() {
        return List.of();
    }

    /** A bot's latest lines, oldest first. */
    default List<String> log(int lines) {
        return List.of();
    }

    /** The last line that a bot wrote while it chose its latest move, or failed to; empty if it wrote none. */
    default String lastWords() {
        return "";
    }

    /** Why a bot failed, with the end of its log; empty if it has not. */
    default List<String> trouble() {
        return List.of();
    }

    /** Ends whatever it has started. A screen must not {@code wait} for that. */
    default void dismiss(boolean wait) {}
}
