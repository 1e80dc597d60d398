package snake.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random games on random levels under random rules, checked after every move against lists kept by hand. */
class InvariantsTest {
    @Property(tries = 400, seed = "1")
    void holdOnEveryMove(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Rules.standard()
                .withWrap(random.nextBoolean())
                .withTailKills(random.nextBoolean())
                .withLateGrowth(random.nextBoolean())
                .withFoodCount(1 + random.nextInt(3) * random.nextInt(10))
                .withStartLength(1 + random.nextInt(5))
                .withTargetLength(random.nextInt(2) * 12);
        Level level = level(random);
        Game game = Game.start(level, rules, seed);
        Game twin = Game.start(level, rules, seed);
        while (!game.isOver() && game.turn() < 300) {
            stepAndCheck(game, random);
            // The twin always takes the general path, and the game its short cut where it can.
            for (int i = 0; i < game.snakes().size(); i++) {
                twin.steer(i, game.snakes().get(i).heading());
            }
            twin.step();
            assertThat(twin).hasToString(game.toString());
            checkField(game);
        }
    }

    private static Level level(Random random) {
        int width = 2 + random.nextInt(random.nextBoolean() ? 4 : 33);
        int height = 2 + random.nextInt(8);
        List<Cell> cells = new ArrayList<>(IntStream.range(0, width * height)
                .mapToObj(i -> new Cell(i % width, i / width))
                .toList());
        Collections.shuffle(cells, random);
        int snakes = random.nextBoolean() ? 1 : random.nextInt(Math.min(9, cells.size() / 2));
        Level level =
                Level.open(width, height).withWalls(cells.subList(snakes, snakes + random.nextInt(cells.size() / 3)));
        for (Cell start : cells.subList(0, snakes)) {
            level = level.withSnake(List.of(start), Direction.RIGHT);
        }
        return level;
    }

    private static void stepAndCheck(Game game, Random random) {
        List<Runnable> checks = new ArrayList<>();
        List<Cell> food = game.view(0).food();
        Direction move = Direction.UP;
        for (int i = game.snakes().size() - 1; i >= 0; i--) {
            View view = game.view(i);
            Snake snake = view.you();
            if (!snake.isAlive()) {
                continue;
            }
            List<Direction> safe = view.safeMoves();
            List<Direction> choice = safe.isEmpty() || random.nextInt(60) == 0 ? List.of(Direction.values()) : safe;
            move = choice.get(random.nextInt(choice.size()));
            game.steer(i, move);
            boolean expectedSafe = safe.contains(move);
            List<Cell> before = snake.body();
            Cell target = view.next(snake.head(), move);
            int meal = food.contains(target) ? 1 : 0;
            int score = snake.score();
            boolean grows = snake.growth() > 0 || (meal == 1 && !view.rules().lateGrowth());
            checks.add(() -> {
                List<Cell> expected = new ArrayList<>(before);
                if (snake.isAlive()) {
                    expected.add(0, target);
                    expected = expected.subList(0, before.size() + (grows ? 1 : 0));
                }
                assertThat(snake.body()).as("%s", game).isEqualTo(expected);
                assertThat(snake.score()).isEqualTo(score + (snake.isAlive() ? meal : 0));
                assertThat(snake.length() + snake.growth())
                        .isEqualTo(view.rules().startLength() + snake.score());
                if (game.snakes().size() == 1) {
                    assertThat(snake.isAlive()).as("%s", game).isEqualTo(expectedSafe);
                }
            });
        }
        game.step(move);
        checks.forEach(Runnable::run);
    }

    private static void checkField(Game game) {
        View view = game.view(0);
        List<Cell> taken = new ArrayList<>();
        game.snakes().stream()
                .filter(snake -> snake.isAlive() || game.snakes().size() == 1)
                .forEach(snake -> taken.addAll(snake.body()));
        assertThat(taken).doesNotHaveDuplicates().noneMatch(view::isFree).noneMatch(view.level()::isWall);
        assertThat(view.food())
                .as("%s", game)
                .doesNotHaveDuplicates()
                .allMatch(view::isFree)
                .hasSize(Math.min(view.rules().foodCount(), view.reachable() - taken.size()));
        assertThat(game.isOver())
                .isEqualTo(
                        game.snakes().stream().allMatch(snake -> snake.outcome().isPresent()));
    }
}
