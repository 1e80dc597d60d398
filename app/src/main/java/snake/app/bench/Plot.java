package snake.app.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import snake.app.game.Text;

/** Length against moves, a curve a pilot. Each point is a mean over the games that reached that length. */
public final class Plot {
    static final int WIDTH = 900;
    static final int HEIGHT = 560;

    private static final int LEFT = 80;
    private static final int RIGHT = WIDTH - 40;
    private static final int TOP = 56;
    private static final int BOTTOM = HEIGHT - 64;
    private static final int MAX_POINTS = 1000;
    private static final int GRID = 0xE2E6EA;
    private static final List<Integer> COLOURS = List.of(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x333333);

    /** What a plot is drawn on. */
    interface Sheet {
        /** {@code dash} is the length of a dash, or 0 for a solid line. */
        void line(double[] xs, double[] ys, int colour, int width, int dash);

        /** An {@code anchor} of 0 starts at x, 0.5 centres on it and 1 ends there. */
        void text(String text, double x, double y, double anchor);

        void writeTo(OutputStream out) throws IOException;
    }

    private final Bench bench;
    private final Sheet sheet;
    private final double lastMove;
    private final double longest;

    private Plot(Bench bench, Sheet sheet) {
        this.bench = bench;
        this.sheet = sheet;
        lastMove = 1.03
                * Math.max(
                        1,
                        bench.standings.stream()
                                .flatMap(pilot -> pilot.growth.stream())
                                .mapToDouble(Sample::mean)
                                .max()
                                .orElse(1));
        longest = 1.03
                * Math.max(
                        1,
                        bench.standings.stream()
                                .mapToInt(pilot -> pilot.growth.size())
                                .max()
                                .orElse(1));
    }

    /** Throws {@link IllegalArgumentException} unless the file's name says which format it is to have. */
    public static boolean isSvg(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".svg") && !name.endsWith(".png")) {
            throw new IllegalArgumentException("--plot takes a file that ends in .svg or .png, not '" + file + "'");
        }
        return name.endsWith(".svg");
    }

    public static void write(Bench bench, boolean svg, OutputStream out) throws IOException {
        Plot plot = new Plot(bench, svg ? new SvgSheet() : new PngSheet());
        plot.axes();
        for (int pilot = 0; pilot < bench.standings.size(); pilot++) {
            plot.curve(pilot);
        }
        plot.sheet.writeTo(out);
    }

    private void axes() {
        sheet.text(Text.printable(TextReport.title(bench)), WIDTH / 2.0, 28, 0.5);
        sheet.text("moves", (LEFT + RIGHT) / 2.0, BOTTOM + 48, 0.5);
        sheet.text("length", LEFT - 10, TOP - 14, 1);
        for (long moves = 0; moves <= lastMove; moves += step(lastMove)) {
            double x = x((double) moves);
            sheet.line(new double[] {x, x}, new double[] {TOP, BOTTOM}, GRID, 1, 0);
            sheet.text(String.format(Locale.ROOT, "%,d", moves), x, BOTTOM + 22, 0.5);
        }
        for (long length = 0; length <= longest; length += step(longest)) {
            double y = y((double) length);
            sheet.line(new double[] {LEFT, RIGHT}, new double[] {y, y}, GRID, 1, 0);
            sheet.text(String.format(Locale.ROOT, "%,d", length), LEFT - 10, y + 5, 1);
        }
    }

    /** 1, 2 or 5 times a power of ten, for at most eight lines. */
    private static long step(double range) {
        long step = 1;
        for (int i = 0; range / step > 8; i++) {
            step = i % 3 == 1 ? step * 5 / 2 : step * 2;
        }
        return step;
    }

    /** Curves differ in their dashes as well as their colours. */
    private void curve(int pilot) {
        Standing standing = bench.standings.get(pilot);
        int points = Math.min(MAX_POINTS, standing.growth.size());
        double[] xs = new double[points];
        double[] ys = new double[points];
        for (int i = 0; i < points; i++) {
            int index = (int) ((long) i * (standing.growth.size() - 1) / Math.max(1, points - 1));
            xs[i] = x(standing.growth.get(index).mean());
            ys[i] = y(index + 1);
        }
        int colour = COLOURS.get(pilot % COLOURS.size());
        int dash = pilot == 0 ? 0 : Math.max(2, 16 / (2 * pilot - 1));
        sheet.line(xs, ys, colour, 3, dash);
        double row = BOTTOM - 24.0 * (bench.standings.size() - pilot);
        sheet.line(new double[] {RIGHT - 70, RIGHT - 14}, new double[] {row, row}, colour, 3, dash);
        sheet.text(Text.printable(standing.name), RIGHT - 80, row + 5, 1);
    }

    private double x(double moves) {
        return LEFT + (RIGHT - LEFT) * moves / lastMove;
    }

    private double y(double length) {
        return BOTTOM - (BOTTOM - TOP) * length / longest;
    }
}
