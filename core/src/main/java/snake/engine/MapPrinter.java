package snake.engine;

import java.util.ArrayList;
import java.util.List;

/** Draws a position in the level notation. */
final class MapPrinter {
    /** Body segments that point toward the head, in the order of {@link Direction}. */
    static final String ARROWS = "<>^v";

    private MapPrinter() {}

    /** The drawing alone. Stored scores are filed under this text: never change it. */
    static String print(Level level, List<List<Cell>> bodies, List<Cell> food) {
        return draw(level, bodies, food).toString();
    }

    /** The drawing, and a line for each snake if it does not say all by itself. */
    static String position(Level level, List<Snake> snakes, List<Cell> food) {
        List<List<Cell>> bodies = new ArrayList<>();
        snakes.forEach(snake -> bodies.add(snake.body()));
        StringBuilder map = draw(level, bodies, food);
        StringBuilder lines = new StringBuilder();
        boolean needed = snakes.size() > 1;
        for (int n = 0; n < snakes.size(); n++) {
            List<Cell> body = bodies.get(n);
            for (int i = 1; i < body.size(); i++) {
                if (body.get(i).distanceTo(body.get(i - 1)) > 1) {
                    Direction across = way(body.get(i), body.get(i - 1));
                    put(map, level, body.get(i), ARROWS.charAt(across.ordinal()));
                    needed = true;
                }
            }
            Direction heading = snakes.get(n).heading();
            if (body.size() > 1
                    && !wrapped(level.width(), level.height(), body.get(1).next(heading))
                            .equals(body.get(0))) {
                heading = way(body.get(1), body.get(0));
            }
            needed |= heading != MapParser.heading(level, body);
            lines.append(new SnakeLine(body.get(0), heading)).append('\n');
        }
        return needed ? map.append(lines).toString() : map.toString();
    }

    /** The move from one cell to the other: within the field if there is one, and else across an edge. */
    private static Direction way(Cell from, Cell to) {
        boolean across = from.distanceTo(to) > 1;
        if (from.y() == to.y()) {
            return (from.x() < to.x()) != across ? Direction.RIGHT : Direction.LEFT;
        }
        return (from.y() < to.y()) != across ? Direction.DOWN : Direction.UP;
    }

    static Cell wrapped(int width, int height, Cell cell) {
        return new Cell(Math.floorMod(cell.x(), width), Math.floorMod(cell.y(), height));
    }

    private static StringBuilder draw(Level level, List<List<Cell>> bodies, List<Cell> food) {
        StringBuilder map = new StringBuilder();
        for (int y = -1; y <= level.height(); y++) {
            for (int x = -1; x <= level.width(); x++) {
                map.append(level.isWall(new Cell(x, y)) ? '#' : '.');
            }
            map.append('\n');
        }
        food.forEach(cell -> put(map, level, cell, '$'));
        for (List<Cell> body : bodies) {
            for (int i = 0; i < body.size(); i++) {
                put(map, level, body.get(i), i == 0 ? 'H' : arrow(body.get(i), body.get(i - 1)));
            }
        }
        return map;
    }

    private static char arrow(Cell from, Cell to) {
        return from.distanceTo(to) == 1 ? ARROWS.charAt(way(from, to).ordinal()) : 'X';
    }

    private static void put(StringBuilder map, Level level, Cell cell, char mark) {
        map.setCharAt((cell.y() + 1) * (level.width() + 3) + cell.x() + 1, mark);
    }
}
