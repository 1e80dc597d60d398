package snake.lab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A plot as SVG, which needs neither AWT nor fonts. */
final class SvgPlotCanvas implements Plot.PlotCanvas {
    private final StringBuilder svg = new StringBuilder();
    private final int height;

    SvgPlotCanvas(int height) {
        this.height = height;
    }

    @Override
    public void line(double[] xs, double[] ys, int colour, int width, List<Integer> dashes) {
        String points = IntStream.range(0, xs.length)
                .mapToObj(i -> String.format(Locale.ROOT, "%.1f,%.1f", xs[i], ys[i]))
                .collect(joining(" "));
        svg.append(String.format(
                Locale.ROOT,
                "<polyline fill='none' stroke='#%06x' stroke-width='%d'%s points='%s'/>%n",
                colour,
                width,
                dashes.isEmpty()
                        ? ""
                        : dashes.stream().map(String::valueOf).collect(joining(" ", " stroke-dasharray='", "'")),
                points));
    }

    @Override
    public void text(String text, double x, double y, double anchor) {
        svg.append(String.format(
                Locale.ROOT,
                "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>%n",
                x,
                y,
                List.of("start", "middle", "end").get((int) (2 * anchor)),
                text.replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                        .replaceAll("[\ufffe\uffff]", "?")));
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        String size = "width='" + Plot.WIDTH + "' height='" + height + "'";
        out.write(
                ("<svg xmlns='http://www.w3.org/2000/svg' " + size + " font-family='sans-serif' font-size='14'>\n<rect "
                                + size + " fill='white'/>\n" + svg + "</svg>\n")
                        .getBytes(UTF_8));
    }
}
