package snake.app.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.game.scene.Board;

/** Pictures for a segment, a head that faces right, and food. */
public record Sprites(BufferedImage body, BufferedImage head, BufferedImage food) {
    private static final int MAX_BYTES = 4 << 20;
    private static final int MAX_SIDE = 1024;

    /** Our own 8x8 pictures: {@code o} is the colour, {@code #} its shade, {@code +} its tint. */
    static Sprites pixels(Color snake, Color food) {
        return new Sprites(
                draw(
                        snake,
                        ".######.",
                        "#++oooo#",
                        "#+ooooo#",
                        "#oo##oo#",
                        "#oo##oo#",
                        "#oooooo#",
                        "#oooooo#",
                        ".######."),
                draw(
                        snake,
                        "######..",
                        "#ooww##.",
                        "#oowkoo#",
                        "#oooooo#",
                        "#oooooo#",
                        "#oowkoo#",
                        "#ooww##.",
                        "######.."),
                draw(
                        food,
                        "....gg..",
                        "...g....",
                        ".oooooo.",
                        "o+woooo#",
                        "o+ooooo#",
                        "ooooooo#",
                        ".ooooo#.",
                        "..####.."));
    }

    private static BufferedImage draw(Color colour, String... rows) {
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 64; i++) {
            Color pixel = switch (rows[i / 8].charAt(i % 8)) {
                case 'o' -> colour;
                case '#' -> Colours.mix(colour, Color.BLACK, 0.4);
                case '+' -> Colours.mix(colour, Color.WHITE, 0.5);
                case 'w' -> Color.WHITE;
                case 'k' -> Colours.BACKDROP;
                case 'g' -> new Color(0x6FD36B);
                default -> new Color(0, true);
            };
            image.setRGB(i % 8, i / 8, pixel.getRGB());
        }
        return image;
    }

    /** Reads a player's {@code body.png}, {@code food.png} and, if it is there, {@code head.png}. */
    public static Sprites load(Path folder) throws IOException {
        BufferedImage body = read(folder.resolve("body.png"));
        BufferedImage food = read(folder.resolve("food.png"));
        Path head = folder.resolve("head.png");
        return new Sprites(body, Files.exists(head) ? read(head) : body, food);
    }

    private static BufferedImage read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + ": no such file; a sprite folder needs body.png and food.png");
        }
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException(file + ": too large; the limit for a sprite is 4 MB");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            reader.setInput(in, true, true);
            // The header is read first, since a small file can unpack to gigabytes.
            if (reader.getWidth(0) <= MAX_SIDE && reader.getHeight(0) <= MAX_SIDE) {
                return reader.read(0);
            }
        } catch (IOException | RuntimeException broken) {
            throw new IOException(file + ": cannot be read as a PNG image; save it again as PNG", broken);
        } finally {
            reader.dispose();
        }
        throw new IOException(file + ": too large; the limit for a sprite is 1,024 pixels a side");
    }

    /** Draws each picture {@code size} pixels square, {@code inset} from its cell's corner. */
    void paint(Pen pen, Board board, Field field, int inset, int size) {
        if (board.motion().foodShown()) {
            stamp(pen, field, board.food(), scaled(food, size, Direction.RIGHT), inset);
        }
        for (Board.Figure snake : board.snakes()) {
            List<Cell> cells = snake.body();
            if (!cells.isEmpty()) {
                stamp(pen, field, cells.subList(1, cells.size()), scaled(body, size, Direction.RIGHT), inset);
                stamp(
                        pen,
                        field,
                        cells.subList(0, 1),
                        scaled(head, size, head.equals(body) ? Direction.RIGHT : snake.heading()),
                        inset);
            }
        }
    }

    private static void stamp(Pen pen, Field field, List<Cell> cells, BufferedImage picture, int inset) {
        for (Cell cell : cells) {
            pen.g().drawImage(picture, field.left(cell) + inset, field.top(cell) + inset, null);
        }
    }

    /** Pixel art keeps its hard edges when enlarged; a large picture is smoothed as it shrinks. */
    private static BufferedImage scaled(BufferedImage picture, int size, Direction way) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        if (picture.getWidth() > size) {
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        }
        g.rotate(Math.atan2(way.dy(), way.dx()), size / 2.0, size / 2.0);
        g.drawImage(picture, 0, 0, size, size, null);
        return image;
    }
}
