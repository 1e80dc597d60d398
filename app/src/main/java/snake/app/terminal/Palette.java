package snake.app.terminal;

import java.util.List;

/** The colours of the snakes, in order, and of the food. */
record Palette(List<Integer> snakes, int food) {
    static final Palette STANDARD =
            new Palette(List.of(Style.GREEN, Style.CYAN, Style.YELLOW, Style.MAGENTA), Style.RED);

    int snake(int number) {
        return snakes.get(number % snakes.size());
    }
}
