package snake.engine;

import java.util.List;

/** Brings new food under a {@link Ruleset}: what the minimum lacks, or else one by chance. */
final class FoodSpawning {
    private FoodSpawning() {}

    static void run(Game game) {
        List<Cell> supplied = game.extras.suppliedFood;
        if (supplied != null) {
            for (Cell cell : supplied) {
                if (game.grid.at(game.grid.index(cell)) >= 0) {
                    add(game, game.grid.index(cell));
                }
            }
            return;
        }
        int wanted = game.rules.minimumFood() - game.food.count();
        if (wanted <= 0) {
            // One point less than the setting, as in the official engine.
            wanted = game.random.nextInt(100) < game.rules.foodChance() - 1 ? 1 : 0;
        }
        for (; wanted > 0 && hasRoom(game); wanted--) {
            int cell;
            do {
                cell = game.grid.freeCell(game.random.nextInt(game.grid.freeCount()));
            } while (isBesideAHead(game, cell));
            add(game, cell);
        }
    }

    private static void add(Game game, int cell) {
        game.food.add(cell);
        game.events.foodAppeared(cell);
    }

    private static boolean hasRoom(Game game) {
        for (int slot = 0; slot < game.grid.freeCount(); slot++) {
            if (!isBesideAHead(game, game.grid.freeCell(slot))) {
                return true;
            }
        }
        return false;
    }

    /** Never across a joined edge. */
    private static boolean isBesideAHead(Game game, int cell) {
        for (Snake snake : game.snakes) {
            for (int side = 0; side < Grid.AROUND && snake.outcome == null; side += 2) {
                if (game.grid.around(snake.head, side) == cell) {
                    return true;
                }
            }
        }
        return false;
    }
}
