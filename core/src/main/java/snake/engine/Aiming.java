package snake.engine;

/** Counts the move, and finds the cell that each snake is about to enter. */
final class Aiming {
    private Aiming() {}

    static void run(Game game) {
        if (!game.over) {
            game.turn++;
        }
        for (Snake snake : game.snakes) {
            if (snake.outcome == null) {
                snake.target = game.grid.next(snake.head, snake.steering);
                snake.eats = game.grid.at(snake.target) == Grid.FOOD;
                snake.grows = snake.growth > 0 || (snake.eats && !game.rules.lateGrowth());
            }
        }
    }
}
