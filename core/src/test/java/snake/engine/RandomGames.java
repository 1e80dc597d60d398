package snake.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Small crowded games, in which every kind of collision is common. */
final class RandomGames {
    private RandomGames() {}

    static Rules rules(Random random) {
        return Rules.standard()
                .withWrap(random.nextBoolean())
                .withTailKills(random.nextBoolean())
                .withLateGrowth(random.nextBoolean())
                .withFoodCount(1 + random.nextInt(4))
                .withStartLength(1 + random.nextInt(4))
                .withTargetLength(random.nextBoolean() ? 0 : random.nextInt(12));
    }

    /** Some have no snake, and so a random start. */
    static Level level(Random random) {
        int width = 2 + random.nextInt(6);
        int height = 2 + random.nextInt(6);
        List<Cell> cells = new ArrayList<>(IntStream.range(0, width * height)
                .mapToObj(i -> new Cell(i % width, i / width))
                .toList());
        Collections.shuffle(cells, random);
        int walls = random.nextInt(1 + cells.size() / 6);
        Level level = Level.open(width, height).withWalls(cells.subList(0, walls));
        for (Cell head : cells.subList(walls, walls + random.nextInt(Math.min(7, cells.size() - walls)))) {
            level = level.withSnake(List.of(head), Direction.values()[random.nextInt(4)]);
        }
        return level;
    }

    /** Mostly a safe move. */
    static Direction move(View view, Random random) {
        List<Direction> moves =
                view.safeMoves().isEmpty() || random.nextInt(20) == 0 ? List.of(Direction.values()) : view.safeMoves();
        return moves.get(random.nextInt(moves.size()));
    }

    /** Plays on for some moves, and returns all that could be seen before and after each. */
    static List<String> play(Game game, long seed, int moves) {
        Random random = new Random(seed);
        List<String> states = new ArrayList<>(List.of(state(game)));
        while (!game.isOver() && states.size() <= moves) {
            for (int snake = 0; snake < game.snakes().size(); snake++) {
                game.steer(snake, move(game.view(snake), random));
            }
            game.step();
            states.add(state(game));
        }
        return states;
    }

    private static String state(Game game) {
        View view = game.view(0);
        List<Object> parts = new ArrayList<>(List.of(
                game.turn(),
                game.isOver(),
                view.food(),
                view.reachable(),
                view.level().bodies(),
                view.level().headings()));
        for (Snake snake : game.snakes()) {
            parts.add(List.of(
                    snake.body(),
                    snake.heading(),
                    snake.growth(),
                    snake.score(),
                    snake.outcome(),
                    snake.elimination()));
        }
        return parts.toString();
    }
}
