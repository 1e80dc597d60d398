package snake.engine;

import java.util.List;
import java.util.stream.IntStream;

/** Games drawn as text, for tests. */
public final class Boards {
    private Boards() {}

    public static Game game(Rules rules, String map) {
        return Game.start(Level.parse(map), rules, 1);
    }

    /** Plays moves given as {@code U D L R}. */
    public static Game play(Game game, String moves) {
        moves.chars().forEach(move -> game.step(direction(move)));
        return game;
    }

    public static Direction direction(int letter) {
        return Direction.values()["LRUD".indexOf(letter)];
    }

    /** Cells from {@code x, y} pairs. */
    public static List<Cell> cells(int... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Cell(xy[2 * i], xy[2 * i + 1]))
                .toList();
    }
}
