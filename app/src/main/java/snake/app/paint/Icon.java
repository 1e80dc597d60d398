package snake.app.paint;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import snake.engine.Direction;

/** The game's icon. */
public final class Icon {
    private Icon() {}

    public static BufferedImage draw(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Pen pen = Pen.on(image).at(0, 0, size / 3.0, Direction.RIGHT);
        pen.fill(Colours.FLOOR, Pen.rounded(new Rectangle2D.Double(0, 0, 3, 3), 0.6));
        Path2D body = new Path2D.Double();
        body.moveTo(2.2, 2.2);
        body.lineTo(0.7, 2.2);
        body.lineTo(0.7, 0.9);
        body.lineTo(1.2, 0.9);
        for (Art.Coat coat : Art.Coat.values()) {
            pen.stroke(coat.of(Colours.STANDARD.accent()), coat.width, body);
        }
        Art.head(pen.at(1.2, 0.9, 1.05, Direction.RIGHT), Colours.STANDARD.accent(), true, 0, 0);
        Art.apple(pen.at(2.3, 0.9, 1, Direction.RIGHT), Colours.STANDARD.food());
        return image;
    }
}
