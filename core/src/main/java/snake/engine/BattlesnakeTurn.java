package snake.engine;

/** The phases of a step under a {@link Ruleset}. A segment that Battlesnake lists twice is growth to come here. */
final class BattlesnakeTurn {
    private BattlesnakeTurn() {}

    static void play(Game game, Ruleset ruleset) {
        if (game.over) {
            return;
        }
        Aiming.run(game);
        Hunger.run(game);
        // Those who starve or leave the field block nobody.
        BattlesnakeCollisions.withWalls(game);
        Removal.run(game);
        BattlesnakeCollisions.withSnakes(game);
        Removal.run(game);
        Movement.run(game);
        Feeding.run(game);
        removeLastMeals(game);
        if (ruleset.constricts()) {
            constrict(game);
        }
        Hazards.run(game, ruleset);
        FoodSpawning.run(game);
        game.extras.forgetSupply();
    }

    /** A snake eats even on the move that ends it. */
    private static void removeLastMeals(Game game) {
        for (Snake snake : game.snakes) {
            if (snake.eats && snake.outcome != null && game.grid.at(snake.target) == Grid.FOOD) {
                remove(game, snake.target);
            }
            snake.eats = false;
        }
    }

    private static void constrict(Game game) {
        while (game.food.count() > 0) {
            remove(game, game.food.get(0));
        }
        for (Snake snake : game.snakes) {
            if (snake.outcome == null) {
                snake.health = Hunger.FULL;
                snake.growth = Math.max(snake.growth, 1);
            }
        }
    }

    private static void remove(Game game, int food) {
        game.food.remove(food);
        game.grid.release(food);
    }
}
