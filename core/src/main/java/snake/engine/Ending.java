package snake.engine;

/** Ends the game when no snake plays on, one has outlived its rivals, or a lone one has filled the field. */
final class Ending {
    private Ending() {}

    static void run(Game game) {
        Snake last = null;
        for (Snake snake : game.snakes) {
            if (snake.outcome == null) {
                if (last != null) {
                    return;
                }
                last = snake;
            }
        }
        if (last != null && hasWon(game, last)) {
            last.outcome = Outcome.WON;
        }
        game.over = last == null || last.outcome != null;
    }

    private static boolean hasWon(Game game, Snake last) {
        if (game.rules.isBattlesnake()) {
            return game.snakes.length > 1 && game.rules.rulesetOrNull() != Ruleset.SOLO;
        }
        return game.snakes.length > 1 || last.length == game.grid.reachable();
    }
}
