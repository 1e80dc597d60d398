package snake.engine;

/** The four ways in which a snake can move. */
public enum Direction {
    /** Toward smaller x. */
    LEFT(-1, 0),
    /** Toward larger x. */
    RIGHT(1, 0),
    /** Toward smaller y. */
    UP(0, -1),
    /** Toward larger y. */
    DOWN(0, 1);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** {@return what a move this way adds to x} */
    public int dx() {
        return dx;
    }

    /** {@return what a move this way adds to y} */
    public int dy() {
        return dy;
    }

    /** {@return the direction that undoes this one} */
    public Direction opposite() {
        return switch (this) {
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
            case UP -> DOWN;
            case DOWN -> UP;
        };
    }
}
