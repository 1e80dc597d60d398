package snake.app.image;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Looks for colours in pictures. */
public final class Pixels {
    private Pixels() {}

    private static IntStream find(BufferedImage image, Color colour) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return IntStream.range(0, pixels.length).filter(i -> pixels[i] == colour.getRGB());
    }

    public static long count(BufferedImage image, Color colour) {
        return find(image, colour).count();
    }

    /** Empty if the colour is nowhere. */
    public static Rectangle bounds(BufferedImage image, Color colour) {
        return find(image, colour)
                .mapToObj(i -> new Rectangle(i % image.getWidth(), i / image.getWidth(), 1, 1))
                .reduce(Rectangle::union)
                .orElse(new Rectangle());
    }

    public static void square(Path file, int side, Color colour) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        new ImageCanvas(image).fillRect(colour.getRGB(), 0, 0, side, side);
        ImageIO.write(image, "png", file.toFile());
    }
}
