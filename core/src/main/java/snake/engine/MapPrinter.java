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
                    Direction across = joined(level).way(body.get(i), body.get(i - 1));
                    put(map, level, body.get(i), ARROWS.charAt(across.ordinal()));
                    needed = true;
                }
            }
            Direction heading = snakes.get(n).heading();
            if (body.size() > 1 && !joined(level).next(body.get(1), heading).equals(body.get(0))) {
                heading = joined(level).way(body.get(1), body.get(0));
            }
            needed |= heading != MapParser.heading(level, body);
            lines.append(new SnakeLine(body.get(0), heading)).append('\n');
        }
        return needed ? map.append(lines).toString() : map.toString();
    }

    /** A map holds no rules, so any body on it may cross an edge. */
    private static Topology joined(Level level) {
        return new Topology(level.width(), level.height(), true, level.portals());
    }

    private static StringBuilder draw(Level level, List<List<Cell>> bodies, List<Cell> food) {
        StringBuilder map = new StringBuilder();
        for (int y = -1; y <= level.height(); y++) {
            for (int x = -1; x <= level.width(); x++) {
                map.append(level.isWall(new Cell(x, y)) ? '#' : '.');
            }
            map.append('\n');
        }
        for (int i = 0; i < level.portals().size(); i++) {
            for (Cell end : level.portals().get(i)) {
                put(map, level, end, PortalsLine.LETTERS.charAt(i));
            }
        }
        map.append(PortalsLine.of(level.portals().size()));
        food.forEach(cell -> put(map, level, cell, '$'));
        for (List<Cell> body : bodies) {
            for (int i = 0; i < body.size(); i++) {
                put(map, level, body.get(i), i == 0 ? 'H' : arrow(level, body.get(i), body.get(i - 1)));
            }
        }
        return map;
    }

    private static char arrow(Level level, Cell from, Cell to) {
        return from.distanceTo(to) == 1
                ? ARROWS.charAt(joined(level).way(from, to).ordinal())
                : 'X';
    }

    private static void put(StringBuilder map, Level level, Cell cell, char mark) {
        map.setCharAt((cell.y() + 1) * (level.width() + 3) + cell.x() + 1, mark);
    }
}
