package snake.engine;

/** Counts the meals of the snakes that have moved onto food. */
final class Feeding {
    private Feeding() {}

    static void run(Game game) {
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && snake.eats) {
                if (game.rules.has(Twist.PORTAL)) {
                    Teleporting.removePair(game, snake.head);
                } else {
                    game.food.remove(snake.head);
                }
                game.extras.meals++;
                snake.meals++;
                snake.score++;
                snake.growth++;
                game.events.ate(snake.number, snake.head);
            }
        }
    }
}
