package snake.engine;

/** Eliminates the snakes that an earlier phase gave a cause. A lone snake stays on the field, to be looked at, unless Battlesnake's food may take its place. */
final class Removal {
    private Removal() {}

    /** Returns whether it eliminated any. */
    static boolean run(Game game) {
        if (!game.hasLosers) {
            return false;
        }
        game.hasLosers = false;
        boolean any = false;
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && snake.cause != null) {
                any = true;
                snake.outcome = snake.cause.outcome();
                snake.lastTurn = game.turn;
                game.events.eliminated(snake);
                if (game.snakes.length > 1 || game.rules.isBattlesnake()) {
                    snake.leaveGrid();
                }
            }
        }
        return any;
    }
}
