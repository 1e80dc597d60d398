package snake.engine;

/** Takes off the snakes that gave up. That may end the game with no move made. */
final class Forfeits {
    private Forfeits() {}

    static void run(Game game) {
        if (Removal.run(game)) {
            Ending.run(game);
        }
    }
}
