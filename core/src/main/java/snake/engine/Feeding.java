package snake.engine;

/** Counts the meals of the snakes that have moved onto food. */
final class Feeding {
    private Feeding() {}

    static void run(Game game) {
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && snake.eats) {
                game.food.remove(snake.head);
                snake.score++;
                snake.growth++;
                game.events.ate(snake.number, snake.head);
            }
        }
    }
}
