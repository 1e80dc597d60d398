package snake.game.paint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Topology;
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

    private record Tile(int size, int colour, int floor, Direction in, Direction out) {}

    private final Map<Tile, Picture> tiles = new HashMap<>();

    void body(Pen pen, BoardLayout layout, Topology topology, Board.Figure snake, int colour, double progress) {
        List<Cell> body = snake.body();
        // Distances are in cells behind the head's own, to which the head is still gliding.
        double nose = 1 - progress;
        double tip = body.size() - 1 + (snake.lastTail().equals(body.get(body.size() - 1)) ? 0 : 1 - progress);
        for (BodyLayer layer : BodyLayer.values()) {
            for (double from = nose; from < tip; ) {
                double to = Math.min(tip, (Math.floor(from / STEP) + 1) * STEP);
                double width = layer.width * (0.55 + 0.45 * Math.min(1, (tip - from) / TAPER));
                stroke(pen, layout, topology, snake, from, to, layer.of(colour), width);
                from = to == END ? Math.max(END, body.size() - END - 1) : to;
            }
        }
        for (int i = END; i < body.size() - END; i++) {
            Cell cell = body.get(i);
            if (layout.shows(cell)) {
                Tile tile = new Tile(
                        layout.cell(),
                        colour,
                        Colours.floor(cell),
                        topology.way(cell, body.get(i - 1)),
                        topology.way(cell, body.get(i + 1)));
                pen.picture(
                        tiles.computeIfAbsent(tile, missing -> draw(pen.canvas(), missing)),
                        layout.left(cell),
                        layout.top(cell));
            }
        }
        if (tiles.size() > MAX_TILES) {
            tiles.clear();
        }
    }

    private static void stroke(
            Pen pen,
            BoardLayout layout,
            Topology topology,
            Board.Figure snake,
            double from,
            double to,
            int colour,
            double width) {
        int i = (int) from;
        Cell front = snake.body().get(i);
        Cell back = snake.behind(i);
        Direction way = topology.way(front, back);
        layout.pen(pen, front, way, 0).line(colour, width, from - i, 0, to - i, 0);
        if (front.distanceTo(back) > 1) {
            layout.pen(pen, back, way, -1).line(colour, width, from - i, 0, to - i, 0);
        }
    }

    private static Picture draw(Canvas canvas, Tile tile) {
        Canvas picture = canvas.offScreen(tile.size(), tile.size(), true);
        Pen pen = Pen.on(picture);
        pen.rect(tile.floor(), 0, 0, tile.size(), tile.size());
        for (BodyLayer layer : BodyLayer.values()) {
            for (Direction way : List.of(tile.in(), tile.out())) {
                pen.at(tile.size() / 2.0, tile.size() / 2.0, tile.size(), way)
                        .line(layer.of(tile.colour()), layer.width, 0, 0, 1, 0);
            }
        }
        return picture;
    }

    /** The eyes turn as soon as a key is pressed, a moment before the snake can. */
    static void head(Pen pen, BoardLayout layout, Board.Figure snake, int colour, Motion motion, double progress) {
        Direction way = snake.heading();
        int glance = way.dx() * snake.facing().dy() - way.dy() * snake.facing().dx();
        double flick = snake.alive() ? Math.sin(Math.PI * Math.min(1, motion.millis() % 2300 / 350.0)) - 0.05 : 0;
        double bump = snake.crash() == null ? 0 : 0.3 * Math.sin(Math.PI * Math.min(1, motion.ending() * 4));
        Cell head = snake.body().get(0);
        Drawings.head(layout.pen(pen, head, way, progress - 1 + bump), colour, snake.alive(), glance, flick);
        if (progress < 1 && head.distanceTo(snake.behind(0)) > 1) {
            Drawings.head(layout.pen(pen, snake.behind(0), way, progress), colour, snake.alive(), glance, flick);
        }
    }
}
