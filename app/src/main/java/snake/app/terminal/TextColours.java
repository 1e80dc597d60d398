package snake.app.terminal;

import java.util.List;
import snake.game.scene.Item;
import snake.game.scene.Theme;

/** The colours of the snakes, in order, of their heads, and of the food. */
record TextColours(List<Integer> snakes, int head, int food) {
    static final TextColours STANDARD =
            new TextColours(List.of(Style.GREEN, Style.CYAN, Style.MAGENTA, Style.BLUE), Style.YELLOW, Style.RED);

    static TextColours of(Theme theme) {
        return switch (theme) {
            case STANDARD, LIGHT -> STANDARD;
            case COLOUR_BLIND, COLOUR_BLIND_LIGHT ->
                new TextColours(List.of(Style.CYAN, Style.MAGENTA, Style.BLUE), Style.WHITE, Style.YELLOW);
        };
    }

    int item(Item item) {
        return switch (item.kind()) {
            case FOOD, RUNNING_FOOD, NEXT_FOOD, LATER_FOOD -> food;
            case PAIRED_FOOD -> item.number() % 2 == 0 ? food : Style.CYAN;
            case PORTAL -> List.of(Style.CYAN, Style.MAGENTA, Style.YELLOW).get(item.number() % 3);
            case BONUS -> Style.YELLOW;
            case POISON -> Style.MAGENTA;
            case BRICK -> Style.PLAIN;
        };
    }

    int snake(int colour) {
        return snakes.get(colour % snakes.size());
    }
}
