package snake.game.paint;

import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.game.scene.Board;
import snake.game.scene.Motion;

/** The look of {@code classic}; with a player's sprites, the look of every mode but the pixel one. */
final class SmoothPainter {
    private final BackgroundPainter background = new BackgroundPainter();
    private final SnakePainter snakes = new SnakePainter();
    private final @Nullable SpritePainter sprites;
    private Cell scroll = new Cell(0, 0);

    SmoothPainter(@Nullable Sprites sprites) {
        this.sprites = sprites == null ? null : new SpritePainter(sprites);
    }

    BoardLayout paint(Pen outer, Board board, PixelRect area, Colours colours, double unit) {
        BoardLayout layout = BoardLayout.fit(board, area, scroll);
        scroll = layout.first();
        Motion motion = board.motion();
        boolean crashed = board.snakes().stream().anyMatch(snake -> snake.crash() != null);
        long shake = crashed
                ? Math.round(7 * unit * Math.sin(motion.ending() * 60) * Math.max(0, 1 - motion.ending() * 2.5))
                : 0;
        Pen pen = outer.at((double) shake, 0, 1, Direction.RIGHT);
        background.paint(pen, board, layout, unit);
        PixelRect box = layout.box();
        pen.canvas().clip(box.x(), box.y(), box.width(), box.height());
        if (sprites == null) {
            figures(pen, board, layout, colours);
        } else {
            sprites.paint(pen, board, layout, layout.cell() / 10, layout.cell() - 2 * (layout.cell() / 10));
        }
        for (Motion.Meal meal : motion.meals()) {
            Drawings.burst(layout.pen(pen, meal.cell(), 1), colours.food(), meal.age());
        }
        pointers(pen, board, layout, colours, unit);
        pen.canvas().unclip();
        return layout;
    }

    private void figures(Pen pen, Board board, BoardLayout layout, Colours colours) {
        Motion motion = board.motion();
        for (Cell food : board.food()) {
            if (layout.shows(food)) {
                double breath = motion.live() ? 0.07 * Math.sin(motion.millis() / 170.0 + food.hashCode()) : 0;
                Drawings.apple(layout.pen(pen, food, 1 + breath), colours.food());
            }
        }
        for (Board.Figure snake : board.snakes()) {
            if (!snake.body().isEmpty()) {
                double progress = snake.alive() ? motion.progress() : 1;
                if (snake.ate() && progress < 1) {
                    Drawings.apple(layout.pen(pen, snake.body().get(0), 1 - 0.7 * progress), colours.food());
                }
                int colour = colours.snake(snake.colour());
                if (!snake.alive()) {
                    colour =
                            Argb.mix(motion.ending() < 0.1 ? Argb.WHITE : colour, Colours.MUTED, 0.6 * motion.ending());
                }
                snakes.body(pen, layout, board.topology(), snake, colour, progress);
                SnakePainter.head(pen, layout, snake, colour, motion, progress);
            }
        }
    }

    /** Arrows on the edge toward food that is out of view. */
    private static void pointers(Pen pen, Board board, BoardLayout layout, Colours colours, double unit) {
        PixelRect box = layout.box();
        double size = 20 * unit;
        for (Cell food : board.food()) {
            if (!layout.shows(food)) {
                int x = layout.left(food);
                int y = layout.top(food);
                Direction way = y < box.y()
                        ? Direction.UP
                        : y >= box.bottom() ? Direction.DOWN : x < box.x() ? Direction.LEFT : Direction.RIGHT;
                Drawings.pointer(
                        pen.at(
                                Math.max(box.x() + size, Math.min(box.right() - size, x)),
                                Math.max(box.y() + size, Math.min(box.bottom() - size, y)),
                                size,
                                way),
                        colours.food());
            }
        }
    }
}
