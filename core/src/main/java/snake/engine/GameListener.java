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
     * @param cell where the food lay; of a pair, the one on which the head landed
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

    /**
     * A snake has taken the bonus. That is no meal.
     *
     * @param snake the snake's number, from 0
     * @param cell where the bonus lay
     * @param points what it was worth
     */
    default void ateBonus(int snake, Cell cell, int points) {}

    /**
     * A snake has taken poison. That is no meal.
     *
     * @param snake the snake's number, from 0
     * @param cell where the poison lay
     */
    default void atePoison(int snake, Cell cell) {}

    /**
     * A head has gone through a portal of the level, or through a pair of foods.
     *
     * @param snake the snake's number, from 0
     * @param from the end at which it went in
     * @param to the end at which it came out
     */
    default void teleported(int snake, Cell from, Cell to) {}
}
