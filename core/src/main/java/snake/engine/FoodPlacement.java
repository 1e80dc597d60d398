package snake.engine;

/** Puts food on random free cells until there is as much as the rules want, or no room. */
final class FoodPlacement {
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

    private static int pick(Game game) {
        // A head that comes out of a pair needs room to go on, whichever way it faces.
        boolean paired = game.rules.has(Twist.PORTAL);
        return paired || game.rules.dealtFood()
                ? game.extras.dealer.freeCell(game, Dealer.Kind.FOOD, paired ? 4 : 0)
                : game.grid.freeCell(game.random.nextInt(game.grid.freeCount()));
    }
}
