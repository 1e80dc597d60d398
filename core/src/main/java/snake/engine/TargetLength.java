package snake.engine;

/** Lets a lone snake win by reaching {@link Rules#targetLength}. */
final class TargetLength implements Phase {
    @Override
    public void run(Game game) {
        Snake snake = game.snakes[0];
        if (game.snakes.length == 1 && snake.outcome == null && snake.length >= game.rules.targetLength()) {
            snake.outcome = Outcome.WON;
        }
    }
}
