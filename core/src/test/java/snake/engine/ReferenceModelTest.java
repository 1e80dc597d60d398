package snake.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReferenceModelTest {
    private static final List<Cause> FORFEITS = List.of(Cause.STALLED, Cause.TIMEOUT, Cause.BOT_ERROR);

    @Test
    void theEngineAgreesWithTheModelOnEveryMoveAndEvent() {
        Set<Cause> seen = EnumSet.noneOf(Cause.class);
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed * 7919L);
            Game game = Game.start(RandomGames.level(random), RandomGames.rules(random), seed);
            View view = game.view(0);
            ReferenceModel model = new ReferenceModel(view.level(), view.rules(), view.food());
            List<String> events = EventLog.of(game);
            compare(game, model, seed);
            while (!game.isOver() && game.turn() < 60) {
                stepBoth(game, model, random);
                while (model.wantsFood()) {
                    Cell placed = view.food().get(model.food.size());
                    assertThat(model.freeCells()).as("seed %d", seed).contains(placed);
                    model.place(placed);
                }
                compare(game, model, seed);
            }
            assertThat(events).as("seed %d", seed).isEqualTo(model.events);
            game.snakes().forEach(snake -> snake.elimination().ifPresent(end -> seen.add(end.cause())));
        }
        assertThat(seen)
                .contains(Cause.BORDER, Cause.OBSTACLE, Cause.ITSELF, Cause.RIVAL_BODY, Cause.RIVAL_HEAD)
                .containsAll(FORFEITS);
    }

    private static void stepBoth(Game game, ReferenceModel model, Random random) {
        Map<Integer, Direction> moves = new HashMap<>();
        Map<Integer, Cause> forfeits = new HashMap<>();
        for (int snake = 0; snake < game.snakes().size(); snake++) {
            if (random.nextInt(100) == 0) {
                forfeits.put(snake, FORFEITS.get(random.nextInt(FORFEITS.size())));
                game.forfeit(snake, forfeits.get(snake).outcome());
            }
            if (random.nextInt(20) > 0) {
                moves.put(snake, RandomGames.move(game.view(snake), random));
                game.steer(snake, moves.get(snake));
            }
        }
        if (moves.containsKey(0)) {
            // This way a lone snake takes the engine's short cut.
            game.step(moves.get(0));
        } else {
            game.step();
        }
        model.step(moves, forfeits);
    }

    private static void compare(Game game, ReferenceModel model, int seed) {
        assertThat(List.of(game.turn(), game.isOver(), game.view(0).food()))
                .as("seed %d", seed)
                .isEqualTo(List.of(model.turn, model.playing().isEmpty(), model.food));
        for (ReferenceModel.Player player : model.players) {
            Snake snake = game.snakes().get(player.number);
            assertThat(Arrays.asList(
                            snake.body(),
                            snake.heading(),
                            snake.growth(),
                            snake.score(),
                            snake.outcome().orElse(null),
                            snake.elimination().orElse(null)))
                    .as("seed %d, turn %d, snake %d", seed, model.turn, player.number)
                    .isEqualTo(Arrays.asList(
                            player.body,
                            player.heading,
                            player.growth,
                            player.score,
                            player.outcome,
                            player.elimination));
        }
    }
}
