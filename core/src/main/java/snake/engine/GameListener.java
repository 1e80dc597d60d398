package snake.engine;

/**
 * Hears what happens in a game. Add one with {@link Game#listen}, and override the methods of interest.
 *
 * <p>The calls come at the end of a step, in the order in which things happened. The game is then as the step left it,
 * and {@link Game#turn} is the number of the move just made. A listener may read the game, but must not step or reset it.
 *
 * <p>This interface is open to growth: later releases may add methods, each with a default that does nothing.
 */
public interface GameListener {
    /**
     * A snake has eaten.
     *
     * @param snake the snake's number, from 0
     * @param cell where the food lay
     */
    default void ate(int snake, Cell cell) {}

    /**
     * A snake has crashed or given up.
     *
     * @param snake the snake's number, from 0
     * @param elimination how and when
     */
    default void eliminated(int snake, Elimination elimination) {}

    /**
     * Food has been placed. The food that lies there at the start is not reported.
     *
     * @param cell where it lies
     */
    default void foodAppeared(Cell cell) {}
}
