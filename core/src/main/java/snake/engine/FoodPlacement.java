package snake.engine;

/** Puts food on random free cells until there is as much as the rules want, or no room. */
final class FoodPlacement {
    /** How often it rolls again for a cell that the closing wall is about to take. */
    private static final int RETRIES = 8;

    private FoodPlacement() {}

    static void run(Game game) {
        Grid grid = game.grid;
        while (game.food.count() < wanted(game.rules) && grid.freeCount() > 0) {
            int cell = pick(game);
            game.food.add(cell);
            game.events.foodAppeared(cell);
        }
    }

    static int wanted(Rules rules) {
        return rules.has(Twist.PORTAL) ? 2 * rules.foodCount() : rules.foodCount();
    }

    /** A head that comes out of a pair needs room to go on, whichever way it faces. */
    static int exitsWanted(Rules rules) {
        return rules.has(Twist.PORTAL) ? 4 : 0;
    }

    private static int pick(Game game) {
        if (game.rules.has(Twist.PORTAL) || game.rules.dealtFood()) {
            return game.extras.dealer.freeCell(game, Dealer.Kind.FOOD, exitsWanted(game.rules));
        }
        int cell = roll(game);
        for (int i = 0; i < RETRIES && ClosingWall.isNear(game, cell); i++) {
            cell = roll(game);
        }
        return cell;
    }

    private static int roll(Game game) {
        return game.grid.freeCell(game.random.nextInt(game.grid.freeCount()));
    }
}
