package snake.engine;

/** Puts food on random free cells until there is {@link Rules#foodCount} of it, or no room. */
final class FoodPlacement {
    private FoodPlacement() {}

    static void run(Game game) {
        Grid grid = game.grid;
        while (game.food.count() < game.rules.foodCount() && grid.freeCount() > 0) {
            int cell = grid.freeCell(game.random.nextInt(grid.freeCount()));
            game.food.add(cell);
            game.events.foodAppeared(cell);
        }
    }
}
