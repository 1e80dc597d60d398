package snake.engine;

/** Takes heads through portals: the pairs of food of {@link Twist#PORTAL}, and the level's own, which {@link Grid} follows. */
final class Teleporting {
    private Teleporting() {}

    /** Aims a snake that is about to eat at the other food of the pair. The last food may be single, for lack of room. */
    static void aim(Game game) {
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && snake.eats) {
                snake.target = landing(game, snake.target);
            }
        }
    }

    /** Where a head that enters a cell comes to lie. */
    static int landing(Game game, int cell) {
        int index = game.rules.has(Twist.PORTAL) ? game.food.indexOf(cell) : -1;
        return index >= 0 && (index ^ 1) < game.food.count() ? game.food.get(index ^ 1) : cell;
    }

    /** Once it is known who moves. */
    static void report(Game game) {
        Grid grid = game.grid;
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && !snake.waits) {
                int beside = grid.beside(snake.head, snake.heading);
                if (grid.at(beside) == Grid.PORTAL) {
                    game.events.teleported(snake.number, beside, grid.partner(beside));
                }
                int entered = grid.next(snake.head, snake.heading);
                if (entered != snake.target) {
                    game.events.teleported(snake.number, entered, snake.target);
                }
            }
        }
    }

    /** Takes away the pair on which a head has landed. A rival may have come through it the other way. */
    static void removePair(Game game, int landing) {
        Food food = game.food;
        int index = food.indexOf(landing);
        if (index < 0) {
            return;
        }
        if ((index ^ 1) < food.count()) {
            int entry = food.get(index ^ 1);
            food.remove(entry);
            if (game.grid.at(entry) == Grid.FOOD) {
                game.grid.release(entry);
            }
        }
        food.remove(landing);
    }
}
