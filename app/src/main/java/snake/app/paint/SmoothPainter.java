package snake.app.paint;

import java.awt.Color;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.game.scene.Board;
import snake.game.scene.Motion;

/** The look of {@code classic}; with a player's sprites, the look of every mode but the pixel one. */
final class SmoothPainter {
    private final Ground ground = new Ground();
    private final SnakePainter snakes = new SnakePainter();
    private final @Nullable Sprites sprites;
    private Cell scroll = new Cell(0, 0);

    SmoothPainter(@Nullable Sprites sprites) {
        this.sprites = sprites;
    }

    Field paint(Pen outer, Board board, Rectangle area, Colours colours, double unit) {
        Field field = Field.fit(board, area, scroll);
        scroll = field.first();
        Motion motion = board.motion();
        boolean crashed = board.snakes().stream().anyMatch(snake -> snake.crash() != null);
        long shake = crashed
                ? Math.round(7 * unit * Math.sin(motion.ending() * 60) * Math.max(0, 1 - motion.ending() * 2.5))
                : 0;
        Pen shaken = outer.at((double) shake, 0, 1, Direction.RIGHT);
        ground.paint(shaken, board, field, unit);
        Pen pen = shaken.at(0, 0, 1, Direction.RIGHT);
        pen.g().clip(field.box());
        if (sprites == null) {
            figures(pen, board, field, colours);
        } else {
            sprites.paint(pen, board, field, field.cell() / 10, field.cell() - 2 * (field.cell() / 10));
        }
        for (Motion.Meal meal : motion.meals()) {
            Art.burst(field.pen(pen, meal.cell(), 1), colours.food(), meal.age());
        }
        pointers(pen, board, field, colours, unit);
        return field;
    }

    private void figures(Pen pen, Board board, Field field, Colours colours) {
        Motion motion = board.motion();
        for (Cell food : board.food()) {
            if (field.shows(food)) {
                double breath = motion.live() ? 0.07 * Math.sin(motion.millis() / 170.0 + food.hashCode()) : 0;
                Art.apple(field.pen(pen, food, 1 + breath), colours.food());
            }
        }
        for (int number = 0; number < board.snakes().size(); number++) {
            Board.Figure snake = board.snakes().get(number);
            if (!snake.body().isEmpty()) {
                double progress = snake.alive() ? motion.progress() : 1;
                if (snake.ate() && progress < 1) {
                    Art.apple(field.pen(pen, snake.body().get(0), 1 - 0.7 * progress), colours.food());
                }
                Color colour = colours.snakes().get(number);
                if (!snake.alive()) {
                    colour = Colours.mix(
                            motion.ending() < 0.1 ? Color.WHITE : colour, Colours.MUTED, 0.6 * motion.ending());
                }
                snakes.body(pen, field, snake, colour, progress);
                SnakePainter.head(pen, field, snake, colour, motion, progress);
            }
        }
    }

    /** Arrows on the edge toward food that is out of view. */
    private static void pointers(Pen pen, Board board, Field field, Colours colours, double unit) {
        Rectangle box = field.box();
        double size = 20 * unit;
        for (Cell food : board.food()) {
            if (!field.shows(food)) {
                int x = field.left(food);
                int y = field.top(food);
                Direction way = y < box.y
                        ? Direction.UP
                        : y >= box.getMaxY() ? Direction.DOWN : x < box.x ? Direction.LEFT : Direction.RIGHT;
                Art.pointer(
                        pen.at(
                                Math.max(box.x + size, Math.min(box.getMaxX() - size, x)),
                                Math.max(box.y + size, Math.min(box.getMaxY() - size, y)),
                                size,
                                way),
                        colours.food());
            }
        }
    }
}
