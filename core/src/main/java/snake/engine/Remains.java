package snake.engine;

import java.util.List;

/** {@link Rules#remains}: leaves food on every second cell of each snake that has just left the field. */
final class Remains {
    private Remains() {}

    /** After the snakes have moved, so that no head finds food that it could not see. */
    static void run(Game game) {
        for (Snake snake : game.snakes) {
            if (snake.justLeft && !game.over) {
                lay(game, snake.body());
            }
            snake.justLeft = false;
        }
    }

    private static void lay(Game game, List<Cell> body) {
        Grid grid = game.grid;
        int exits = FoodPlacement.exitsWanted(game.rules);
        for (int i = 0; i < body.size(); i += 2) {
            int cell = grid.index(body.get(i));
            if (grid.at(cell) >= 0 && grid.exits(cell) >= exits) {
                game.food.add(cell);
                game.events.foodAppeared(cell);
            }
        }
    }
}
