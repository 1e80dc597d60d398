package snake.game.level;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Level;

/** Where a mode lays its snake, and its first food, on an open field of any size. */
public enum StartLayout {
    /** Left of the middle, heading right. */
    STRETCHED,
    /** One cell in the middle, heading down. */
    COILED,
    /** One cell in the top-left corner, with the first food at 3 3. */
    CORNER,
    /** Along the top row from its first cell. */
    TOP_ROW,
    /** Along the second row from its second cell. */
    INSET,
    /** Left to the game's seed. */
    RANDOM;

    public Level on(Level field, int length) {
        int middle = field.height() / 2;
        return switch (this) {
            case STRETCHED -> row(field, Math.max(1, field.width() / 3 - length), middle, length);
            case COILED -> field.withSnake(List.of(new Cell(field.width() / 2, middle)), Direction.DOWN);
            case CORNER -> {
                Cell food = new Cell(3, 3);
                yield row(field, 0, 0, 1).withFood(field.contains(food) ? List.of(food) : List.of());
            }
            case TOP_ROW -> row(field, 0, 0, length);
            case INSET -> row(field, 1, 1, length);
            case RANDOM -> field;
        };
    }

    /** A drawn level keeps its own start, cut down to {@code length}. One with none gets a start with room ahead. */
    public static Level onDrawn(Level level, @Nullable Integer length) {
        if (level.bodies().isEmpty()) {
            return DefaultStart.on(level);
        }
        List<Cell> body = level.bodies().get(0);
        return length == null || length >= body.size()
                ? level
                : level.withoutSnakes()
                        .withSnake(body.subList(0, length), level.headings().get(0));
    }

    /** A body that would all but cut the field in two starts as its tail cell alone, and unfurls. */
    private static Level row(Level field, int left, int y, int length) {
        boolean fits = left + length + 2 <= field.width() && field.height() >= 4;
        List<Cell> body = new ArrayList<>();
        for (int x = fits ? left + length - 1 : Math.min(left, field.width() - 2);
                body.size() < (fits ? length : 1);
                x--) {
            body.add(new Cell(x, y));
        }
        return field.withSnake(body, Direction.RIGHT);
    }
}
