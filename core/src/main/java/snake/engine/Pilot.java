package snake.engine;

import java.util.List;

/**
 * Steers a snake. A pilot is made afresh for each game, so it may remember things in its fields.
 *
 * <pre>{@code
 * Pilot cautious = view -> view.safeMoves().stream().findFirst().orElse(Direction.UP);
 * }</pre>
 */
@FunctionalInterface
public interface Pilot {
    /**
     * {@return the next move} Nothing guards it: a pilot that reverses into its neck dies.
     *
     * @param view the game as a player sees it
     */
    Direction move(View view);

    /** {@return the cells that the pilot means to visit, from its latest move on} The game can draw them. */
    default List<Cell> plan() {
        return List.of();
    }
}
