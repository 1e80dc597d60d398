package snake.app.terminal;

import java.util.List;
import snake.game.scene.Theme;

/** The colours of the snakes, in order, of their heads, and of the food. */
record Palette(List<Integer> snakes, int head, int food) {
    static final Palette STANDARD =
            new Palette(List.of(Style.GREEN, Style.CYAN, Style.MAGENTA, Style.BLUE), Style.YELLOW, Style.RED);

    static Palette of(Theme theme) {
        return switch (theme) {
            case STANDARD -> STANDARD;
            case COLOUR_BLIND -> new Palette(List.of(Style.CYAN, Style.MAGENTA, Style.BLUE), Style.WHITE, Style.YELLOW);
        };
    }

    int snake(int number) {
        return snakes.get(number % snakes.size());
    }
}
