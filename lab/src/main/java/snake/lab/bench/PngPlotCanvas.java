package snake.lab.bench;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;

/** A plot as PNG. */
final class PngPlotCanvas implements Plot.PlotCanvas {
    private final BufferedImage image;
    private final Graphics2D g;

    PngPlotCanvas(int height) {
        image = new BufferedImage(Plot.WIDTH, height, BufferedImage.TYPE_INT_RGB);
        g = image.createGraphics();
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, Plot.WIDTH, height);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 14));
    }

    @Override
    public void line(double[] xs, double[] ys, int colour, int width, List<Integer> dashes) {
        Path2D path = new Path2D.Double();
        for (int i = 0; i < xs.length; i++) {
            if (i == 0) {
                path.moveTo(xs[i], ys[i]);
            }
            path.lineTo(xs[i], ys[i]);
        }
        float[] pattern = new float[dashes.size()];
        for (int i = 0; i < pattern.length; i++) {
            pattern[i] = dashes.get(i);
        }
        g.setColor(new Color(colour));
        g.setStroke(new BasicStroke(
                width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes.isEmpty() ? null : pattern, 0));
        g.draw(path);
    }

    @Override
    public void text(String text, double x, double y, double anchor) {
        g.setColor(Color.BLACK);
        g.drawString(text, (int) (x - anchor * g.getFontMetrics().stringWidth(text)), (int) y);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        ImageIO.write(image, "png", out);
    }
}
