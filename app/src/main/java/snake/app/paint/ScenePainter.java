package snake.app.paint;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.game.scene.Board;
import snake.game.scene.Command;
import snake.game.scene.Panel;
import snake.game.scene.Scene;
import snake.game.setup.Look;

/** Lays a scene out on an image of any size. */
public final class ScenePainter {
    /** The size for which lengths are given. Others scale from it. */
    public static final int WIDTH = 1000;

    public static final int HEIGHT = 720;

    private static final int LOG_LINES = 4;

    private final @Nullable Sprites sprites;
    private final SmoothPainter smooth;

    public ScenePainter(@Nullable Sprites sprites) {
        this.sprites = sprites;
        smooth = new SmoothPainter(sprites);
    }

    /** Returns what can be clicked; where two overlap, the first counts. */
    public List<Target> paint(Scene scene, BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        double unit = Math.max(0.5, Math.min((double) width / WIDTH, (double) height / HEIGHT));
        Colours colours = Colours.of(scene.theme());
        Pen pen = Pen.on(image);
        List<Target> targets = new ArrayList<>();
        pen.block(Colours.BACKDROP, 0, 0, width, height);
        int side = (int) (16 * unit);
        int bar = (int) (60 * unit);
        int foot = scene.hints().isEmpty() ? side : bar;
        Rectangle area = new Rectangle(side, bar, width - 2 * side, height - bar - foot);
        Board board = scene.board();
        Panel panel = scene.panel();
        if (board == null || scene.isPage()) {
            Rectangle beside = new PagePainter(pen, requireNonNull(panel), colours, unit, targets)
                    .page(new Rectangle(side, side, area.width, height - side - foot), board != null);
            if (board != null) {
                smooth.paint(pen, board, beside, colours, unit);
            }
        } else {
            Field field = board(pen, board, log(pen, scene, area, unit), colours, unit);
            status(pen, scene.status(), width, bar * 0.46, unit);
            // The card waits for the crash to be seen.
            if (panel != null && board.motion().ending() > 0.5) {
                Point2D head = new Point2D.Double(
                        field.left(board.focus()) + field.cell() / 2.0, field.top(board.focus()) + field.cell() / 2.0);
                new PagePainter(pen, panel, colours, unit, targets).card(area, head);
            }
        }
        hints(pen, scene, width, height - bar * 0.46, unit, targets);
        notices(pen, scene.notices(), area, unit);
        return targets;
    }

    private static void notices(Pen pen, List<String> notices, Rectangle area, double unit) {
        pen.font(Font.PLAIN, 16 * unit);
        List<String> lines = pen.wrap(notices, area.width - 40 * unit);
        if (!lines.isEmpty()) {
            double height = (20 + 24 * lines.size()) * unit;
            double top = area.getMaxY() - height;
            pen.fill(Colours.GOLD, Pen.rounded(new Rectangle2D.Double(area.x, top, area.width, height), 10 * unit));
            for (int i = 0; i < lines.size(); i++) {
                pen.text(Colours.BACKDROP, lines.get(i), area.getCenterX(), top + (22 + 24 * i) * unit, 0.5);
            }
        }
    }

    /** Draws a bot's log along the bottom of {@code area}, and returns what is left for the board. */
    private static Rectangle log(Pen pen, Scene scene, Rectangle area, double unit) {
        int height = scene.log().isEmpty() ? 0 : (int) ((LOG_LINES * 20 + 16) * unit);
        pen.g().setFont(new Font(Font.MONOSPACED, Font.PLAIN, (int) (15 * unit)));
        List<String> lines = scene.log(LOG_LINES);
        for (int i = 0; i < lines.size(); i++) {
            double y = area.getMaxY() - height + (26 + 20 * i) * unit;
            pen.text(
                    i == lines.size() - 1 ? Colours.TEXT : Colours.MUTED,
                    pen.shortened(lines.get(i), area.width - 60 * unit),
                    area.x + 30 * unit,
                    y,
                    0);
        }
        return new Rectangle(area.x, area.y, area.width, area.height - height);
    }

    private Field board(Pen pen, Board board, Rectangle area, Colours colours, double unit) {
        Field field = switch (board.look()) {
            case CLASSIC -> null;
            case HANDHELD -> PixelPainter.paint(pen, board, area, colours, sprites);
            case RETRO, BEANS, POCKET -> sprites == null ? LetterPainter.paint(pen, board, area, colours) : null;
        };
        boolean lettered = field != null && board.look() != Look.HANDHELD;
        if (field == null) {
            field = smooth.paint(pen, board, area, colours, unit);
        }
        if (!lettered) {
            numbers(pen, board, field);
        }
        for (Board.Figure snake : board.snakes()) {
            plan(pen, field, snake.plan());
            Cell crash = snake.crash();
            if (crash != null) {
                double size = Math.min(1, 0.3 + board.motion().ending() * 5);
                Art.impact(field.pen(pen, crash, snake.heading(), -0.3).at(0, 0, size, Direction.RIGHT));
            }
        }
        return field;
    }

    /** A snake of one cell has its number beside it. */
    private static void numbers(Pen pen, Board board, Field field) {
        pen.font(Font.BOLD, Math.max(9, field.cell() * 0.56));
        for (int number = 0; number < board.snakes().size() && board.snakes().size() > 1; number++) {
            Board.Figure snake = board.snakes().get(number);
            for (int i = 1; i < snake.body().size() || (i == 1 && snake.body().size() == 1); i++) {
                boolean beside = snake.body().size() == 1;
                Cell cell = beside
                        ? snake.body().get(0).next(snake.heading().opposite())
                        : snake.body().get(i);
                if (board.isNumbered(i) && field.shows(cell)) {
                    double x = field.left(cell) + field.cell() / 2.0;
                    double y = field.top(cell) + field.cell() / 2.0;
                    pen.dot(Colours.fade(Colours.BACKDROP, 0.75), x, y, field.cell() * 0.34);
                    pen.text(Colours.TEXT, Integer.toString(number + 1), x, y, 0.5);
                }
            }
        }
    }

    /** Over the body too, since a plan may use cells that the tail has yet to leave. */
    private static void plan(Pen pen, Field field, List<Cell> plan) {
        for (int i = 1; i < plan.size(); i++) {
            Cell cell = plan.get(i - 1);
            if (field.shows(cell) && field.shows(plan.get(i))) {
                field.pen(pen, cell, Board.way(cell, plan.get(i)), 0)
                        .line(Colours.GOLD, 0.13, i == 1 ? 0.6 : 0, 0, i == plan.size() - 1 ? 0.5 : 1, 0);
            }
        }
    }

    private static void status(Pen pen, List<Scene.Stat> status, int width, double y, double unit) {
        double total = 0;
        for (Scene.Stat stat : status) {
            total += pitch(stat);
        }
        double size = Math.min(unit, (width - 32 * unit) / Math.max(1, total));
        double left = (width - total * size) / 2;
        for (Scene.Stat stat : status) {
            double x = left + 75 * size;
            pen.font(Font.PLAIN, 15 * size);
            pen.text(Colours.MUTED, stat.label(), x - 4 * size, y + 2 * size, 1);
            pen.font(Font.BOLD, 21 * size);
            pen.text(Colours.TEXT, pen.shortened(stat.value(), (pitch(stat) - 80) * size), x + 4 * size, y, 0);
            left += pitch(stat) * size;
        }
    }

    /** The width of an item, in steps, so that the line does not shift as a number grows. */
    private static double pitch(Scene.Stat stat) {
        return 80 + 110 * Math.min(3, 1 + (stat.value().length() - 1) / 7);
    }

    /** The prompt, then as many keys as fit, each of them a button too. */
    private static void hints(Pen pen, Scene scene, int width, double y, double unit, List<Target> targets) {
        pen.font(Font.BOLD, 15 * unit);
        String prompt = pen.shortened(scene.prompt(), width - 20 * unit);
        double lead = prompt.isEmpty() ? 0 : pen.width(prompt) + 26 * unit;
        double total = lead;
        List<Double> widths = new ArrayList<>();
        for (Scene.Hint hint : scene.hints()) {
            double more = pen.width(hint.key() + hint.label()) + 48 * unit;
            if (total + more > width) {
                break;
            }
            widths.add(more);
            total += more;
        }
        double x = (width - total) / 2 + 11 * unit;
        pen.text(Colours.GOLD, prompt, x, y, 0);
        x += lead;
        for (int i = 0; i < widths.size(); i++) {
            Scene.Hint hint = scene.hints().get(i);
            Rectangle2D cap = new Rectangle2D.Double(x, y - 14 * unit, pen.width(hint.key()) + 18 * unit, 28 * unit);
            pen.fill(Colours.mix(Colours.FLOOR, Colours.WALL, 0.4), Pen.rounded(cap, 7 * unit));
            pen.text(Colours.TEXT, hint.key(), cap.getCenterX(), y, 0.5);
            pen.text(Colours.MUTED, hint.label(), cap.getMaxX() + 8 * unit, y, 0);
            targets.add(new Target(
                    new Rectangle2D.Double(x, y - 20 * unit, widths.get(i) - 12 * unit, 40 * unit),
                    null,
                    new Command.Press(hint.action())));
            x += widths.get(i);
        }
    }
}
