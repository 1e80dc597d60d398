package snake.engine;

/** {@link Rules#closeIn}: walls up the floor in its {@link ClosingOrder}. It kills a head, and lets a body slide out. */
final class ClosingWall {
    /** For so many moves a cell is announced. */
    private static final int WARNING = 15;

    private static final int[] NO_CELLS = {};

    private ClosingWall() {}

    /** After the snakes have moved. A game may also start from a position in which the wall has come far. */
    static void run(Game game, boolean start) {
        Extras extras = game.extras;
        if (start) {
            extras.closingOrder = new ClosingOrder(game.grid, game.level, game.rules.closeIn());
        }
        if (game.over || game.turn < game.rules.closeIn()) {
            return;
        }
        for (Snake snake : game.snakes) {
            if (snake.outcome == null && covers(game, snake.head)) {
                snake.forfeit(Cause.CLOSING_WALL);
                game.hasLosers = true;
            }
        }
        Removal.run(game);
        for (int cell : between(game, start ? 0 : game.turn - 1, game.turn)) {
            extras.unwalled.add(cell);
        }
        for (int i = extras.unwalled.size() - 1; i >= 0; i--) {
            int cell = extras.unwalled.get(i);
            if (game.grid.at(cell) > Grid.BODY) {
                extras.unwalled.removeAt(i);
                wallUp(game, cell);
            }
        }
    }

    private static void wallUp(Game game, int cell) {
        Extras extras = game.extras;
        if (cell == extras.bonus) {
            Bonuses.withdraw(game);
        } else if (extras.poison.indexOf(cell) >= 0) {
            extras.poison.removeAt(extras.poison.indexOf(cell));
        } else if (game.grid.at(cell) == Grid.FOOD) {
            Feeding.takeAway(game, cell);
        }
        // A brick may be there already.
        if (game.grid.isFloor(cell)) {
            game.grid.wallUp(cell);
        }
    }

    /** 0 once a cell has closed, and {@link Integer#MAX_VALUE} if it never will. */
    static int movesLeft(Game game, int cell) {
        ClosingOrder order = game.extras.closingOrder;
        int move = order == null ? Integer.MAX_VALUE : order.move(cell);
        return move == Integer.MAX_VALUE ? move : (int) Math.max(0, move - game.turn);
    }

    /** Whether a snake that makes this move next would have its head in the wall. */
    static boolean catches(Game game, Snake snake, Direction move) {
        return game.extras.closingOrder != null
                && movesLeft(game, Teleporting.landing(game, game.grid.next(snake.head, move))) <= 1;
    }

    static boolean covers(Game game, int cell) {
        return movesLeft(game, cell) == 0;
    }

    /** Whether a cell had closed before the move that is being made. */
    static boolean blocks(Game game, int cell) {
        ClosingOrder order = game.extras.closingOrder;
        return order != null && order.move(cell) < game.turn;
    }

    static boolean isNear(Game game, int cell) {
        return movesLeft(game, cell) <= WARNING;
    }

    static int[] closed(Game game) {
        return between(game, 0, game.turn);
    }

    static int[] announced(Game game) {
        return between(game, game.turn, game.turn + WARNING);
    }

    private static int[] between(Game game, long after, long until) {
        ClosingOrder order = game.extras.closingOrder;
        return order == null ? NO_CELLS : order.between(after, until);
    }
}
