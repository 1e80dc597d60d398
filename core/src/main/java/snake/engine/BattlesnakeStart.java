package snake.engine;

import java.util.ArrayList;
import java.util.List;

/** Draws the starts and the first food as Battlesnake does. Stored replays hold the result, not the dice. */
final class BattlesnakeStart {
    private final Level field;
    private final SeededRandom random;
    private final Cell centre;
    private final List<Cell> heads = new ArrayList<>();
    private final List<Cell> food = new ArrayList<>();

    private BattlesnakeStart(Level field, SeededRandom random) {
        this.field = field;
        this.random = random;
        // Battlesnake rounds toward the bottom row.
        centre = new Cell((field.width() - 1) / 2, field.height() / 2);
    }

    static Level draw(Level field, int snakes, Ruleset ruleset, SeededRandom random) {
        BattlesnakeStart start = new BattlesnakeStart(field, random);
        if (field.width() == field.height() && field.width() >= 7 && field.walls.isEmpty()) {
            start.fixed(snakes);
        } else {
            start.scattered(snakes);
        }
        Level level = field.withFood(ruleset.constricts() ? List.of() : start.food);
        for (Cell head : start.heads) {
            level = level.withSnake(List.of(head), Direction.UP);
        }
        return level;
    }

    private void fixed(int snakes) {
        int far = field.width() - 2;
        List<Cell> first =
                new ArrayList<>(List.of(new Cell(1, 1), new Cell(1, far), new Cell(far, 1), new Cell(far, far)));
        List<Cell> second = new ArrayList<>(List.of(
                new Cell(1, centre.y()),
                new Cell(far, centre.y()),
                new Cell(centre.x(), 1),
                new Cell(centre.x(), far)));
        boolean cornersFirst = random.nextInt(2) == 0;
        for (int i = 0; i < snakes; i++) {
            heads.add(take((i < 4) == cornersFirst ? first : second));
        }
        if (field.width() >= 11 || snakes <= 4) {
            heads.forEach(this::feed);
        }
        food.add(centre);
    }

    /** One food on a diagonal neighbour that lies outward. */
    private void feed(Cell head) {
        List<Cell> places = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            int dx = corner % 2 * 2 - 1;
            int dy = corner / 2 * 2 - 1;
            Cell cell = new Cell(head.x() + dx, head.y() + dy);
            boolean outward = dx * (head.x() - centre.x()) > 0 || dy * (head.y() - centre.y()) > 0;
            int last = field.width() - 1;
            boolean fieldCorner = cell.x() % last == 0 && cell.y() % last == 0;
            if (outward && !fieldCorner && !food.contains(cell)) {
                places.add(cell);
            }
        }
        if (places.isEmpty()) {
            throw new IllegalArgumentException("the field has no room for each snake's first food");
        }
        food.add(take(places));
    }

    private void scattered(int snakes) {
        List<Cell> floor = new ArrayList<>();
        List<Cell> even = new ArrayList<>();
        for (int y = 0; y < field.height(); y++) {
            for (int x = 0; x < field.width(); x++) {
                Cell cell = new Cell(x, y);
                if (!field.isWall(cell)) {
                    floor.add(cell);
                    if ((x + field.height() - 1 - y) % 2 == 0 && !cell.equals(centre)) {
                        even.add(cell);
                    }
                }
            }
        }
        if (even.size() < snakes) {
            throw new IllegalArgumentException("the field has no room for " + snakes + " snakes");
        }
        for (int i = 0; i < snakes; i++) {
            Cell head = take(even);
            heads.add(head);
            floor.removeIf(cell -> cell.distanceTo(head) <= 1);
        }
        while (food.size() < snakes && !floor.isEmpty()) {
            food.add(take(floor));
        }
    }

    private Cell take(List<Cell> cells) {
        return cells.remove(random.nextInt(cells.size()));
    }
}
