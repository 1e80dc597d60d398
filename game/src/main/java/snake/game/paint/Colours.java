package snake.game.paint;

import java.util.Arrays;
import java.util.List;
import snake.game.scene.Theme;
import snake.game.setup.Scenery;

/**
 * The colours of a theme, as {@code 0xAARRGGBB}.
 *
 * @param snakes one for each of up to eight
 * @param light whether they are for a light backdrop
 */
public record Colours(List<Integer> snakes, int food, boolean light) {
    public static final int GOLD = 0xFFFFD166;

    static final int INK = 0xFF10202B;
    static final int LEAF = 0xFF6FD36B;

    static final Colours STANDARD =
            of(false, 0xF4534F, 0x45D67E, 0x4FB3FF, 0xFFC24D, 0xC792FF, 0xFF8FB8, 0x4FE0D5, 0xD5DEE6, 0xC2D94C);

    private static final Colours COLOUR_BLIND =
            of(false, 0xFF9F1C, 0x56B4E9, 0xF0E442, 0xCC79A7, 0xF2F2F2, 0x2F7FE0, 0x009E73, 0xB0A8FF, 0x9A9A9A);

    private static final Colours LIGHT =
            of(true, 0xDE3531, 0x15803D, 0x1F7AE0, 0xC98300, 0x7A35C2, 0xE0559B, 0x0E9AA0, 0x4A5866, 0x7A4A1E);

    private static final Colours COLOUR_BLIND_LIGHT =
            of(true, 0xD96A00, 0x0B6FB8, 0xA88F00, 0xB0558A, 0x30363C, 0x2A2AA8, 0x00694D, 0x8A80E8, 0x8A8A8A);

    public static Colours of(Theme theme) {
        return switch (theme) {
            case STANDARD -> STANDARD;
            case COLOUR_BLIND -> COLOUR_BLIND;
            case LIGHT -> LIGHT;
            case COLOUR_BLIND_LIGHT -> COLOUR_BLIND_LIGHT;
        };
    }

    private static Colours of(boolean light, int food, int... snakes) {
        return new Colours(
                Arrays.stream(snakes).mapToObj(rgb -> Argb.BLACK | rgb).toList(), Argb.BLACK | food, light);
    }

    /** The colour of a snake, by its {@link snake.game.scene.Board.Figure#colour}. */
    public int snake(int colour) {
        return snakes.get(colour);
    }

    /** The colour of words on a patch of that snake's. */
    public int onSnake(int colour) {
        return Argb.luminance(snake(colour)) > 0.2 ? INK : Argb.WHITE;
    }

    public int backdrop() {
        return light ? 0xFFF8FAFC : 0xFF0E161F;
    }

    public int text() {
        return light ? INK : 0xFFEDF3F7;
    }

    public int muted() {
        return light ? 0xFF4A5D6E : 0xFF93A7B8;
    }

    /** For words and thin lines that must stand out, where gold would be lost on a light floor. */
    int highlight() {
        return light ? 0xFF8A5A00 : GOLD;
    }

    /** The screen of a look from another machine. */
    int screen(int dark) {
        return light ? 0xFFEDF0E4 : dark;
    }

    /** A colour that was chosen for a dark floor, as it is on this theme's. */
    int deepened(int colour) {
        return light ? Argb.mix(colour, INK, 0.3) : colour;
    }

    public Terrain terrain(Scenery scenery) {
        return Terrain.of(scenery, light);
    }

    int floor() {
        return terrain(Scenery.NIGHT).floor();
    }

    public int wall() {
        return terrain(Scenery.NIGHT).wall();
    }

    int accent() {
        return snakes.get(0);
    }
}
