package snake.app.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import snake.engine.Direction;
import snake.game.text.Text;

/** Short words for the few Java2D strokes that the art is made of. */
record Pen(Graphics2D g) {
    static Pen on(BufferedImage image) {
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        return new Pen(g);
    }

    /** A pen whose origin is at {@code x y}, whose unit is {@code scale}, and whose x axis points {@code way}. */
    Pen at(double x, double y, double scale, Direction way) {
        Graphics2D moved = (Graphics2D) g.create();
        moved.translate(x, y);
        moved.scale(scale, scale);
        moved.transform(AffineTransform.getRotateInstance(way.dx(), way.dy()));
        return new Pen(moved);
    }

    /** A sharp-edged rectangle. Smoothing would make a large one many times slower. */
    void block(Color colour, int x, int y, int width, int height) {
        g.setColor(colour);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.fillRect(x, y, width, height);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    void fill(Color colour, Shape shape) {
        g.setColor(colour);
        g.fill(shape);
    }

    void stroke(Color colour, double width, Shape shape) {
        g.setColor(colour);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    void line(Color colour, double width, double x1, double y1, double x2, double y2) {
        stroke(colour, width, new Line2D.Double(x1, y1, x2, y2));
    }

    void oval(Color colour, double x, double y, double xRadius, double yRadius) {
        fill(colour, new Ellipse2D.Double(x - xRadius, y - yRadius, 2 * xRadius, 2 * yRadius));
    }

    void dot(Color colour, double x, double y, double radius) {
        oval(colour, x, y, radius, radius);
    }

    static Shape rounded(Rectangle2D box, double radius) {
        return new RoundRectangle2D.Double(
                box.getX(), box.getY(), box.getWidth(), box.getHeight(), 2 * radius, 2 * radius);
    }

    void font(int style, double size) {
        g.setFont(new Font(Font.SANS_SERIF, style, Math.max(1, (int) Math.round(size))));
    }

    int width(String text) {
        return g.getFontMetrics().stringWidth(Text.printable(text));
    }

    /** Writes with the line's middle at {@code y}. An {@code anchor} of 0 starts at x, 0.5 centres on it and 1 ends there. */
    void text(Color colour, String text, double x, double y, double anchor) {
        g.setColor(colour);
        g.drawString(Text.printable(text), (int) Math.round(x - anchor * width(text)), (int)
                Math.round(y + g.getFont().getSize() * 0.36));
    }

    String shortened(String text, double room) {
        return width(text) <= room ? text : Text.cut(text, part -> width(part + "…") <= room) + "…";
    }

    List<String> wrap(List<String> sentences, double room) {
        return sentences.stream()
                .flatMap(sentence -> Text.wrap(sentence, part -> width(part) <= room).stream())
                .toList();
    }
}
