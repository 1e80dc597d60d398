package snake.engine;

/** {@link Twist#FLIP}: swaps the head and the tail of each snake that has just eaten. */
final class Flipping {
    private static final Direction[] DIRECTIONS = Direction.values();

    private Flipping() {}

    static void run(Game game) {
        for (Snake snake : game.snakes) {
            // A flip neither puts a head where the closing wall is about to be, nor saves one from it.
            if (snake.outcome == null
                    && snake.eats
                    && !ClosingWall.isNear(game, snake.tail)
                    && !ClosingWall.covers(game, snake.head)) {
                int neck = snake.length > 1 ? game.grid.towardHead(snake.tail) : Extras.NONE;
                reverseLinks(game.grid, snake);
                snake.face(heading(game.grid, snake, neck));
            }
        }
    }

    private static void reverseLinks(Grid grid, Snake snake) {
        int oldTail = snake.tail;
        int behind = 0;
        for (int i = 0, at = oldTail; i < snake.length; i++) {
            int next = grid.towardHead(at);
            grid.link(at, behind);
            behind = at;
            at = next;
        }
        snake.tail = snake.head;
        snake.head = oldTail;
    }

    /** Away from the neck. With none next to it, back the way it came, or else any way that is free. */
    private static Direction heading(Grid grid, Snake snake, int neck) {
        Direction best = snake.heading.opposite();
        for (Direction direction : DIRECTIONS) {
            if (neck != Extras.NONE && grid.next(neck, direction) == snake.head) {
                return direction;
            }
            if (grid.at(grid.next(snake.head, best)) < Grid.FOOD) {
                best = direction;
            }
        }
        return best;
    }
}
