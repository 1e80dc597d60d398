package snake.engine;

/** Moves all the tails and then all the heads, since a head may enter the cell that a tail leaves. */
final class Movement {
    private Movement() {}

    static void run(Game game) {
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && !snake.waits) {
                moveTail(game.grid, snake);
            }
        }
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && !snake.waits) {
                snake.head = snake.target;
                game.grid.put(snake.head, Grid.BODY);
            }
        }
    }

    private static void moveTail(Grid grid, Snake snake) {
        grid.link(snake.head, snake.target);
        if (snake.grows) {
            snake.length++;
            // Below zero only until Feeding counts the meal.
            snake.growth--;
        } else {
            int tail = snake.tail;
            snake.tail = grid.towardHead(tail);
            grid.release(tail);
        }
    }
}
