package snake.engine;

/** Takes off the snakes that gave up. That may end the game with no move made. */
final class Forfeits implements Phase {
    @Override
    public void run(Game game) {
        if (Removal.removeLosers(game)) {
            Ending.decide(game);
        }
    }
}
