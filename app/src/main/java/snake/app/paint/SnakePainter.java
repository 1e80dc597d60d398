package snake.app.paint;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.game.scene.Board;
import snake.game.scene.Motion;

/**
 * Draws a snake as one rounded line through the middles of its cells. Only its two ends move between ticks, so only they
 * are stroked; the cells between are copied from ready-made tiles, which keeps a long snake as cheap as a short one.
 */
final class SnakePainter {
    /** The cells at each end that are stroked. */
    private static final int END = 3;

    private static final double TAPER = 2;
    private static final double STEP = 0.25;
    private static final int MAX_TILES = 256;

    private record Tile(int size, Color colour, Color floor, Direction in, Direction out) {}

    private final Map<Tile, BufferedImage> tiles = new HashMap<>();

    void body(Pen pen, Field field, Board.Figure snake, Color colour, double progress) {
        List<Cell> body = snake.body();
        // Distances are in cells behind the head's own, to which the head is still gliding.
        double nose = 1 - progress;
        double tip = body.size() - 1 + (snake.lastTail().equals(body.get(body.size() - 1)) ? 0 : 1 - progress);
        for (Art.Coat coat : Art.Coat.values()) {
            for (double from = nose; from < tip; ) {
                double to = Math.min(tip, (Math.floor(from / STEP) + 1) * STEP);
                double width = coat.width * (0.55 + 0.45 * Math.min(1, (tip - from) / TAPER));
                stroke(pen, field, snake, from, to, coat.of(colour), width);
                from = to == END ? Math.max(END, body.size() - END - 1) : to;
            }
        }
        for (int i = END; i < body.size() - END; i++) {
            Cell cell = body.get(i);
            if (field.shows(cell)) {
                Tile tile = new Tile(
                        field.cell(),
                        colour,
                        Colours.floor(cell),
                        Board.way(cell, body.get(i - 1)),
                        Board.way(cell, body.get(i + 1)));
                pen.g()
                        .drawImage(
                                tiles.computeIfAbsent(tile, SnakePainter::draw),
                                field.left(cell),
                                field.top(cell),
                                null);
            }
        }
        if (tiles.size() > MAX_TILES) {
            tiles.clear();
        }
    }

    private static void stroke(
            Pen pen, Field field, Board.Figure snake, double from, double to, Color colour, double width) {
        int i = (int) from;
        Cell front = snake.body().get(i);
        Cell back = snake.behind(i);
        Direction way = Board.way(front, back);
        field.pen(pen, front, way, 0).line(colour, width, from - i, 0, to - i, 0);
        if (front.distanceTo(back) > 1) {
            field.pen(pen, back, way, -1).line(colour, width, from - i, 0, to - i, 0);
        }
    }

    private static BufferedImage draw(Tile tile) {
        BufferedImage image = new BufferedImage(tile.size(), tile.size(), BufferedImage.TYPE_INT_RGB);
        Pen pen = Pen.on(image);
        pen.block(tile.floor(), 0, 0, tile.size(), tile.size());
        for (Art.Coat coat : Art.Coat.values()) {
            for (Direction way : List.of(tile.in(), tile.out())) {
                pen.at(tile.size() / 2.0, tile.size() / 2.0, tile.size(), way)
                        .line(coat.of(tile.colour()), coat.width, 0, 0, 1, 0);
            }
        }
        return image;
    }

    /** The eyes turn as soon as a key is pressed, a moment before the snake can. */
    static void head(Pen pen, Field field, Board.Figure snake, Color colour, Motion motion, double progress) {
        Direction way = snake.heading();
        int glance = way.dx() * snake.facing().dy() - way.dy() * snake.facing().dx();
        double flick = snake.alive() ? Math.sin(Math.PI * Math.min(1, motion.millis() % 2300 / 350.0)) - 0.05 : 0;
        double bump = snake.crash() == null ? 0 : 0.3 * Math.sin(Math.PI * Math.min(1, motion.ending() * 4));
        Cell head = snake.body().get(0);
        Art.head(field.pen(pen, head, way, progress - 1 + bump), colour, snake.alive(), glance, flick);
        if (progress < 1 && head.distanceTo(snake.behind(0)) > 1) {
            Art.head(field.pen(pen, snake.behind(0), way, progress), colour, snake.alive(), glance, flick);
        }
    }
}
