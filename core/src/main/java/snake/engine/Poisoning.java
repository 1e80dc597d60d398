package snake.engine;

/** {@link Twist#POISON}: lays poison beside the newest foods, and makes a snake pay for eating it. */
final class Poisoning {
    private static final int SEGMENTS = 2;
    private static final int POINTS = 3;
    private static final int MOST_ON_FIELD = 4;

    private Poisoning() {}

    /** After the snakes have moved. */
    static void punish(Game game) {
        IntList poison = game.extras.poison;
        for (Snake snake : game.snakes) {
            int index = snake.outcome == null ? poison.indexOf(snake.head) : -1;
            if (index >= 0) {
                poison.removeAt(index);
                snake.score = Math.max(0, snake.score - POINTS);
                for (int i = 0; i < SEGMENTS; i++) {
                    snake.shed();
                }
                game.events.atePoison(snake.number, snake.head);
            }
        }
    }

    static void withdraw(Game game) {
        IntList poison = game.extras.poison;
        for (int i = 0; i < poison.size(); i++) {
            game.grid.release(poison.get(i));
        }
        poison.clear();
    }

    static void lay(Game game) {
        for (int i = Math.max(0, game.food.count() - MOST_ON_FIELD); i < game.food.count(); i++) {
            layBeside(game, game.food.get(i));
        }
    }

    /** Not in a corridor, nor on a side that a snake needs to get to the food and away again. */
    private static void layBeside(Game game, int food) {
        Grid grid = game.grid;
        game.extras.dealer.begin(Dealer.Kind.POISON);
        int first = game.extras.dealer.nextInt(Grid.AROUND);
        for (int i = 0; i < Grid.AROUND; i++) {
            int side = (first + i) % Grid.AROUND;
            int cell = grid.around(food, side);
            boolean diagonal = side % 2 == 1;
            if (grid.at(cell) >= 0
                    && grid.exits(cell) > 2
                    && (diagonal || grid.exits(food) > 2)
                    && !Heads.areAboutToReach(game, cell)) {
                grid.put(cell, Grid.FOOD);
                game.extras.poison.add(cell);
                return;
            }
        }
    }
}
