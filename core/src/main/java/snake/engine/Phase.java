package snake.engine;

/**
 * One part of a {@link Turn}, done for all the snakes that still play before the next part begins. A phase has no state of
 * its own, since copies of a game share it.
 */
interface Phase {
    void run(Game game);
}
