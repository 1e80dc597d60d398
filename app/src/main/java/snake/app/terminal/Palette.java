package snake.app.terminal;

import java.util.List;

/** The colours of the snakes, in order, of their heads, and of the food. */
record Palette(List<Integer> snakes, int head, int food) {
    static final Palette STANDARD =
            new Palette(List.of(Style.GREEN, Style.CYAN, Style.MAGENTA, Style.BLUE), Style.YELLOW, Style.RED);

    int snake(int number) {
        return snakes.get(number % snakes.size());
    }
}
