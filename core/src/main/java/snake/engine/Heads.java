package snake.engine;

/** Where the living heads are, for twists that must not surprise a player. */
final class Heads {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int CELLS_AHEAD = 5;

    private Heads() {}

    static boolean areNextTo(Game game, int cell) {
        for (Snake snake : game.snakes) {
            for (Direction direction : DIRECTIONS) {
                if (snake.outcome == null && game.grid.next(snake.head, direction) == cell) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a cell is within two moves of a head, or a few straight ahead of one. */
    static boolean areAboutToReach(Game game, int cell) {
        Grid grid = game.grid;
        for (Direction direction : DIRECTIONS) {
            if (areNextTo(game, grid.next(cell, direction))) {
                return true;
            }
        }
        for (Snake snake : game.snakes) {
            int ahead = snake.head;
            for (int i = 0; i < CELLS_AHEAD && snake.outcome == null && grid.isFloor(ahead); i++) {
                ahead = grid.next(ahead, snake.heading);
                if (ahead == cell) {
                    return true;
                }
            }
        }
        return areNextTo(game, cell);
    }
}
