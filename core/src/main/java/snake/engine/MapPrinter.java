package snake.engine;

import java.util.List;

/** Draws a position in the level notation. */
final class MapPrinter {
    /** Body segments that point toward the head, in the order of {@link Direction}. */
    static final String ARROWS = "<>^v";

    private MapPrinter() {}

    static String print(Level level, List<List<Cell>> bodies, List<Cell> food) {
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
        return map.toString();
    }

    private static char arrow(Cell from, Cell to) {
        for (Direction direction : Direction.values()) {
            if (from.next(direction).equals(to)) {
                return ARROWS.charAt(direction.ordinal());
            }
        }
        return 'X';
    }

    private static void put(StringBuilder map, Level level, Cell cell, char mark) {
        map.setCharAt((cell.y() + 1) * (level.width() + 3) + cell.x() + 1, mark);
    }
}
