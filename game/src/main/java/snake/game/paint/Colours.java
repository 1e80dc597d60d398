package snake.game.paint;

import java.util.Arrays;
import java.util.List;
import snake.game.scene.Theme;

/** The colours of a theme, as {@code 0xAARRGGBB}. {@code snakes} has one for each of up to eight. */
public record Colours(List<Integer> snakes, int food) {
    public static final int BACKDROP = 0xFF0E161F;
    public static final int FLOOR = 0xFF1A2835;
    public static final int FLOOR_LIGHT = 0xFF1E2E3C;
    public static final int WALL = 0xFF4E6479;

    public static final int TEXT = 0xFFEDF3F7;
    public static final int MUTED = 0xFF93A7B8;
    public static final int GOLD = 0xFFFFD166;

    static final int INK = 0xFF10202B;
    static final int LEAF = 0xFF6FD36B;

    static final Colours STANDARD =
            of(0xF4534F, 0x45D67E, 0x4FB3FF, 0xFFC24D, 0xC792FF, 0xFF8FB8, 0x4FE0D5, 0xD5DEE6, 0xC2D94C);

    private static final Colours COLOUR_BLIND =
            of(0xFF9F1C, 0x56B4E9, 0xF0E442, 0xCC79A7, 0xF2F2F2, 0x2F7FE0, 0x009E73, 0xB0A8FF, 0x9A9A9A);

    public static Colours of(Theme theme) {
        return switch (theme) {
            case STANDARD -> STANDARD;
            case COLOUR_BLIND -> COLOUR_BLIND;
        };
    }

    private static Colours of(int food, int... snakes) {
        return new Colours(
                Arrays.stream(snakes).mapToObj(rgb -> Argb.BLACK | rgb).toList(), Argb.BLACK | food);
    }

    /** The colour of a snake, by its {@link snake.game.scene.Board.Figure#colour}. */
    public int snake(int colour) {
        return snakes.get(colour);
    }

    int accent() {
        return snakes.get(0);
    }
}
