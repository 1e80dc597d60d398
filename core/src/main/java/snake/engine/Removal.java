package snake.engine;

/** Eliminates the snakes that an earlier phase gave a cause. A lone snake stays on the field, to be looked at. */
final class Removal implements Phase {
    @Override
    public void run(Game game) {
        removeLosers(game);
    }

    /** Returns whether there were any. */
    static boolean removeLosers(Game game) {
        boolean any = false;
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && snake.cause != null) {
                any = true;
                snake.outcome = snake.cause.outcome();
                snake.lastTurn = game.turn;
                game.events.eliminated(snake);
                if (game.snakes.length > 1) {
                    snake.leaveGrid();
                }
            }
        }
        return any;
    }
}
