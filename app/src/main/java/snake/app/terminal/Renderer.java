package snake.app.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import snake.engine.Cell;
import snake.game.scene.Board;
import snake.game.scene.Panel;
import snake.game.scene.Scene;

/** Lays a scene out on a screen of characters. It remembers only how far a large board is scrolled. */
final class Renderer {
    private static final int MIN_COLUMNS = 24;
    private static final int MIN_ROWS = 9;
    private static final int GAP = 3;

    private final Capabilities can;
    private Cell scroll = new Cell(0, 0);

    Renderer(Capabilities can) {
        this.can = can;
    }

    static boolean fits(int columns, int rows) {
        return columns >= MIN_COLUMNS && rows >= MIN_ROWS;
    }

    Canvas render(Scene scene, int columns, int rows) {
        Canvas canvas = new Canvas(columns, rows, can);
        if (!fits(columns, rows)) {
            List<String> lines =
                    canvas.wrap("Too small: needs " + MIN_COLUMNS + "x" + MIN_ROWS, Math.max(1, columns - 1));
            for (int i = 0; i < lines.size(); i++) {
                canvas.put(0, i, lines.get(i), Style.PLAIN);
            }
            return canvas;
        }
        Palette palette = Palette.of(scene.theme());
        if (scene.isPage()) {
            new PanelPainter(canvas, requireNonNull(scene.panel()), palette).page(1, scene.board());
            hints(canvas, scene, rows - 1);
        } else {
            game(canvas, scene, palette);
        }
        notices(canvas, scene.notices());
        return canvas;
    }

    /** Above the last row, which keeps its hints. */
    private static void notices(Canvas canvas, List<String> notices) {
        List<String> lines = new ArrayList<>();
        for (String notice : notices) {
            lines.addAll(canvas.wrap(notice, canvas.columns - 2));
        }
        int count = Math.min(lines.size(), canvas.rows / 3);
        for (int i = 0; i < count; i++) {
            int y = canvas.rows - 1 - count + i;
            canvas.put(0, y, " ".repeat(canvas.columns), Style.REVERSE);
            canvas.write(1, y, lines.get(i), Style.REVERSE, canvas.columns - 2);
        }
    }

    private void game(Canvas canvas, Scene scene, Palette palette) {
        Board board = requireNonNull(scene.board());
        Panel panel = scene.panel();
        Skin skin = Skin.of(board.look(), can.unicode());
        int logRows = scene.log().isEmpty()
                ? 0
                : Math.max(
                        canvas.rows / 8,
                        Math.min(Scene.LOG_LINES, canvas.rows - board.level().height() - 4));
        Viewport view = Viewport.fit(board, skin, canvas, 1, 1 + logRows, scroll);
        scroll = view.first();
        BoardPainter painter = new BoardPainter(canvas, board, skin, view, palette);
        painter.paint();
        painter.crashes();
        status(canvas, scene, view);
        hints(canvas, scene, view.bottom() + 1);
        List<String> log = scene.log(logRows);
        for (int i = 0; i < log.size(); i++) {
            canvas.write(
                    1,
                    view.bottom() + 2 + i,
                    log.get(i),
                    i == log.size() - 1 ? Style.PLAIN : Style.FAINT,
                    canvas.columns - 2);
        }
        if (panel != null) {
            new PanelPainter(canvas, panel, palette).card(view.bottom() + 1, log.size(), view.row(board.focus()));
        }
    }

    /** Numbers get room to grow, so that a meal redraws its digits and not the whole line. */
    private static void status(Canvas canvas, Scene scene, Viewport view) {
        int total = -2;
        for (Scene.Stat stat : scene.status()) {
            total += width(canvas, stat) + 2;
        }
        int x = Math.max(0, Math.min(view.left(), (canvas.columns - total) / 2));
        for (Scene.Stat stat : scene.status()) {
            int room = canvas.columns - x - canvas.width(stat.label()) - 1;
            if (room < Math.min(6, canvas.width(stat.value()))) {
                break;
            }
            int end = canvas.write(x, view.top() - 2, stat.label(), Style.BOLD, canvas.columns);
            canvas.write(end + 1, view.top() - 2, stat.value(), Style.PLAIN, room);
            x += width(canvas, stat) + 2;
        }
    }

    private static int width(Canvas canvas, Scene.Stat stat) {
        return canvas.width(stat.label()) + 1 + Math.max(4, canvas.width(stat.value()));
    }

    /** The prompt, and as many hints as fit after it. */
    private static void hints(Canvas canvas, Scene scene, int y) {
        int total = scene.prompt().isEmpty() ? -GAP : canvas.width(scene.prompt());
        int count = 0;
        for (Scene.Hint hint : scene.hints()) {
            int more = GAP + canvas.width(hint.key()) + 1 + canvas.width(hint.label());
            if (total + more >= canvas.columns) {
                break;
            }
            total += more;
            count++;
        }
        int x = Math.max(0, (canvas.columns - total) / 2);
        if (!scene.prompt().isEmpty()) {
            x = canvas.write(x, y, scene.prompt(), Style.BOLD, canvas.columns - 1) + GAP;
        }
        for (Scene.Hint hint : scene.hints().subList(0, count)) {
            x = canvas.write(x, y, hint.key(), Style.BOLD, canvas.columns) + 1;
            x = canvas.write(x, y, hint.label(), Style.FAINT, canvas.columns) + GAP;
        }
    }
}
