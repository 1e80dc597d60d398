package snake.app.paint;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import snake.engine.Cell;
import snake.game.scene.Theme;

/** The colours of the window. {@code snakes} has one for each of up to eight. */
record Colours(List<Color> snakes, Color food) {
    static final Color BACKDROP = new Color(0x0E161F);
    static final Color FLOOR = new Color(0x1A2835);
    static final Color FLOOR_LIGHT = new Color(0x1E2E3C);
    static final Color WALL = new Color(0x4E6479);

    static final Color TEXT = new Color(0xEDF3F7);
    static final Color MUTED = new Color(0x93A7B8);
    static final Color GOLD = new Color(0xFFD166);

    static final Colours STANDARD =
            of(0xF4534F, 0x45D67E, 0x4FB3FF, 0xFFC24D, 0xC792FF, 0xFF8FB8, 0x4FE0D5, 0xD5DEE6, 0xC2D94C);

    private static final Colours COLOUR_BLIND =
            of(0xFF9F1C, 0x56B4E9, 0xF0E442, 0xCC79A7, 0xF2F2F2, 0x2F7FE0, 0x009E73, 0xB0A8FF, 0x9A9A9A);

    static Colours of(Theme theme) {
        return switch (theme) {
            case STANDARD -> STANDARD;
            case COLOUR_BLIND -> COLOUR_BLIND;
        };
    }

    private static Colours of(int food, int... snakes) {
        return new Colours(Arrays.stream(snakes).mapToObj(Color::new).toList(), new Color(food));
    }

    Color accent() {
        return snakes.get(0);
    }

    static Color floor(Cell cell) {
        return (cell.x() + cell.y()) % 2 == 0 ? FLOOR : FLOOR_LIGHT;
    }

    static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) (from.getRed() + (to.getRed() - from.getRed()) * share),
                (int) (from.getGreen() + (to.getGreen() - from.getGreen()) * share),
                (int) (from.getBlue() + (to.getBlue() - from.getBlue()) * share));
    }

    static Color fade(Color colour, double opacity) {
        return new Color(
                colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * Math.max(0, Math.min(1, opacity))));
    }
}
