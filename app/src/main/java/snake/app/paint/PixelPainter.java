package snake.app.paint;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.game.scene.Board;

/** The handheld's screen: 8x8 sprites on a 10-pixel grid, enlarged by a whole number. */
final class PixelPainter {
    private static final int GRID = 10;
    private static final int SPRITE = 8;
    /** 27 rows of the grid leave two of the screen's 272 over. */
    private static final int SPARE_ROWS = 2;

    private static final Color GLASS = new Color(0x05080C);

    private PixelPainter() {}

    /** Returns null if the screen does not fit even unenlarged. */
    static @Nullable Field paint(Pen pen, Board board, Rectangle area, Colours colours, @Nullable Sprites sprites) {
        int width = board.level().width() * GRID;
        int height = board.level().height() * GRID + SPARE_ROWS;
        int scale = Math.min(area.width / width, area.height / height);
        if (scale < 1) {
            return null;
        }
        BufferedImage screen = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Pen pixels = Pen.on(screen);
        Field grid = new Field(new Rectangle(width, height), GRID, new Cell(0, 0));
        pixels.block(GLASS, 0, 0, width, height);
        board.level()
                .walls()
                .forEach(wall -> pixels.block(Colours.WALL, grid.left(wall), grid.top(wall), SPRITE, SPRITE));
        (sprites == null ? Sprites.pixels(colours.accent(), colours.food()) : sprites)
                .paint(pixels, board, grid, 0, SPRITE);
        Rectangle box = Field.centred(area, width * scale, height * scale);
        Field field = new Field(box, GRID * scale, grid.first());
        Ground.border(pen, board, field, 2 * scale);
        pen.g().drawImage(screen, box.x, box.y, box.width, box.height, null);
        return field;
    }
}
