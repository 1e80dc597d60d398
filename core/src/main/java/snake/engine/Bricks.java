package snake.engine;

/** {@link Twist#BRICKS}: leaves an obstacle at every second meal, if a fair place is found. */
final class Bricks {
    private static final int MEALS_APART = 2;

    private Bricks() {}

    static void run(Game game) {
        for (int due = game.extras.nthMeals(MEALS_APART); due > 0; due--) {
            lay(game);
        }
    }

    private static void lay(Game game) {
        Dealer dealer = game.extras.dealer;
        dealer.begin(Dealer.Kind.BRICK);
        for (int i = 0; i < Dealer.TRIES; i++) {
            int cell = dealer.nextCell(game);
            if (game.grid.at(cell) >= 0 && hasRoomAllRound(game, cell) && !Heads.areAboutToReach(game, cell)) {
                game.grid.wallUp(cell);
                game.extras.bricks.add(cell);
                return;
            }
        }
    }

    /** Then any way through the cell can go round it, it makes no dead end, and no head comes out of a pair right at it. */
    private static boolean hasRoomAllRound(Game game, int cell) {
        Grid grid = game.grid;
        for (int side = 0; side < Grid.AROUND; side++) {
            int near = grid.around(cell, side);
            if (!grid.isFloor(near) || (game.rules.has(Twist.PORTAL) && grid.at(near) == Grid.FOOD)) {
                return false;
            }
        }
        return true;
    }
}
