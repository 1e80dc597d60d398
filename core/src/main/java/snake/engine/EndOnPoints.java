package snake.engine;

/** Ends a game that twists would let go on for ever, or that they cut short, and gives it to the snake with most points. */
final class EndOnPoints {
    static final int SPRINT_MOVES = 500;
    static final int ZEN_MOVES = 3000;

    /** Under poison a snake can eat for ever without filling the field, so meals are limited, for each cell of it. */
    private static final int MEALS_A_CELL = 2;

    private EndOnPoints() {}

    /** 0 if there is none. */
    static int lastMove(Rules rules) {
        return rules.has(Twist.SPRINT) ? SPRINT_MOVES : rules.has(Twist.ZEN) ? ZEN_MOVES : 0;
    }

    static void run(Game game) {
        int lastMove = lastMove(game.rules);
        boolean ends = (lastMove > 0 && game.turn >= lastMove)
                || (game.rules.has(Twist.POISON)
                        && game.extras.meals >= MEALS_A_CELL * game.level.width() * game.level.height());
        if (!ends) {
            return;
        }
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && !leads(game, snake)) {
                snake.forfeit(Cause.OUTSCORED);
                game.hasLosers = true;
            }
        }
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && snake.cause == null) {
                snake.outcome = Outcome.WON;
            }
        }
        Removal.run(game);
    }

    private static boolean leads(Game game, Snake snake) {
        for (Snake other : game.snakes) {
            if (other != snake
                    && other.outcome == null
                    && (other.score > snake.score || (other.score == snake.score && other.length >= snake.length))) {
                return false;
            }
        }
        return true;
    }
}
