package snake.engine;

/** {@link Twist#RUNNER}: each food runs straight on, and turns where it is blocked, so that a player can head it off. */
final class Running {
    private static final int MOVES_APART = 3;
    private static final Direction[] CLOCKWISE = {Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT};

    private Running() {}

    static void run(Game game) {
        for (int i = 0; game.turn % MOVES_APART == 0 && i < game.food.count(); i++) {
            // Food that slipped away from under a head would feel like a cheat.
            if (!Heads.areNextTo(game, game.food.get(i))) {
                // Along a wall it is dull to chase, so it keeps off them while it can.
                if (!tryToRun(game, i, CLOCKWISE.length)) {
                    tryToRun(game, i, 2);
                }
            }
        }
    }

    private static boolean tryToRun(Game game, int food, int exits) {
        Grid grid = game.grid;
        for (int turns = 0; turns < CLOCKWISE.length; turns++) {
            int course = (game.food.course(food) + turns) % CLOCKWISE.length;
            int next = grid.next(game.food.get(food), CLOCKWISE[course]);
            if (grid.at(next) >= 0 && grid.exits(next) >= exits) {
                game.food.move(food, next, course);
                return true;
            }
        }
        return false;
    }
}
