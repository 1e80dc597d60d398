package snake.engine;

/** {@link Twist#BONUS}: offers a bonus, counts it down, and pays for it. */
final class Bonuses {
    private static final int MEALS_APART = 4;
    private static final int LEAST_POINTS = 2;
    private static final int MOST_POINTS = 9;

    private Bonuses() {}

    /** Enough to cross the field from corner to corner. */
    private static int lifetime(Game game) {
        return game.level.width() + game.level.height();
    }

    static int points(Game game) {
        return LEAST_POINTS + (MOST_POINTS - LEAST_POINTS + 1) * (game.extras.bonusMoves - 1) / lifetime(game);
    }

    /** After the snakes have moved. */
    static void collect(Game game) {
        Extras extras = game.extras;
        if (extras.bonus == Extras.NONE) {
            return;
        }
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && snake.head == extras.bonus) {
                snake.score += points(game);
                game.events.ateBonus(snake.number, snake.head, points(game));
                extras.bonus = Extras.NONE;
                return;
            }
        }
        if (--extras.bonusMoves == 0) {
            withdraw(game);
        }
    }

    static void withdraw(Game game) {
        if (game.extras.bonus != Extras.NONE) {
            game.grid.release(game.extras.bonus);
            game.extras.bonus = Extras.NONE;
        }
    }

    /** A bonus that still lies there stays, and the new one is passed over. */
    static void offer(Game game) {
        Extras extras = game.extras;
        if (extras.nthMeals(MEALS_APART) > 0 && game.grid.freeCount() > 0) {
            int cell = extras.dealer.freeCell(game, Dealer.Kind.BONUS, 2);
            if (extras.bonus == Extras.NONE) {
                extras.bonus = cell;
                extras.bonusMoves = lifetime(game);
                game.grid.put(cell, Grid.FOOD);
            }
        }
    }
}
