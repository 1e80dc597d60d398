package snake.game.paint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.game.scene.Board;

/** Draws the snakes and the food as sprites, which it keeps scaled and turned. */
final class SpritePainter {
    private record Turned(Picture sprite, Direction way) {}

    private final Sprites sprites;
    private final Map<Turned, Picture> scaled = new HashMap<>();
    private int size;

    SpritePainter(Sprites sprites) {
        this.sprites = sprites;
    }

    /** Draws each sprite {@code side} pixels square, {@code inset} from its cell's corner. */
    void paint(Pen pen, Board board, BoardLayout layout, int inset, int side) {
        if (side != size) {
            size = side;
            scaled.clear();
        }
        if (board.motion().foodShown()) {
            stamp(pen, layout, board.food(), new Turned(sprites.food(), Direction.RIGHT), inset);
        }
        for (Board.Figure snake : board.snakes()) {
            List<Cell> cells = snake.body();
            if (!cells.isEmpty()) {
                Direction way = sprites.head().equals(sprites.body()) ? Direction.RIGHT : snake.heading();
                stamp(pen, layout, cells.subList(1, cells.size()), new Turned(sprites.body(), Direction.RIGHT), inset);
                stamp(pen, layout, cells.subList(0, 1), new Turned(sprites.head(), way), inset);
            }
        }
    }

    private void stamp(Pen pen, BoardLayout layout, List<Cell> cells, Turned turned, int inset) {
        Picture picture = scaled.computeIfAbsent(turned, missing -> scale(pen.canvas(), missing));
        for (Cell cell : cells) {
            pen.picture(picture, layout.left(cell) + inset, layout.top(cell) + inset);
        }
    }

    /** Pixel art keeps its hard edges when enlarged; a large picture is smoothed as it shrinks. */
    private Picture scale(Canvas canvas, Turned turned) {
        Canvas picture = canvas.offScreen(size, size, false);
        double half = size / 2.0;
        Pen.on(picture)
                .at(half, half, 1, turned.way())
                .at(-half, -half, 1, Direction.RIGHT)
                .canvas()
                .drawPicture(turned.sprite(), 0, 0, size, size, turned.sprite().width() > size);
        return picture;
    }
}
