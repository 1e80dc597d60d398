package snake.engine;

/** Lets a lone snake win by reaching {@link Rules#targetLength}. */
final class TargetLength {
    private TargetLength() {}

    static void run(Game game) {
        Snake snake = game.snakes[0];
        if (game.snakes.length == 1 && snake.outcome == null && snake.length >= game.rules.targetLength()) {
            snake.outcome = Outcome.WON;
        }
    }
}
