package snake.pilot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.Rules;
import snake.engine.Snake;
import snake.engine.Twist;
import snake.engine.View;

/** The pilots under twists and among portals. */
class TwistedGamesTest {
    private static final Rules PLAIN = Rules.standard().withStartLength(3);
    private static final Level ROOMS =
            Level.parse("H...#....\n" + "....#....\n".repeat(4)).withPortal(new Cell(2, 2), new Cell(6, 2));

    private static Level duel(int side) {
        return Level.open(side, side)
                .withoutSnakes()
                .withSnake(List.of(new Cell(0, 0)), Direction.RIGHT)
                .withSnake(List.of(new Cell(side - 1, side - 1)), Direction.LEFT);
    }

    /** Plays to the end, or for so many moves, and returns the first snake. */
    private static Snake play(Game game, int moves, List<Pilot> pilots) {
        while (!game.isOver() && game.turn() < moves) {
            for (int i = 0; i < game.snakes().size(); i++) {
                if (game.snakes().get(i).isAlive()) {
                    game.steer(i, pilots.get(i).move(game.view(i)));
                }
            }
            game.step();
        }
        return game.snakes().get(0);
    }

    private static int points(Level level, Rules rules, Supplier<Pilot> pilot) {
        int points = 0;
        for (int seed = 1; seed <= 10; seed++) {
            points += play(Game.start(level, rules, seed), 3000, List.of(pilot.get()))
                    .score();
        }
        return points;
    }

    @Test
    void underEverySetOfTwistsGamesEndAndThePlannerTakesNoFatalMoveWhileItHasAnother() {
        List<Level> levels = List.of(Level.open(6, 6), Level.open(5, 5), ROOMS);
        for (int set = 0; set < 256; set++) {
            Rules rules = PLAIN.withTailKills(set % 5 == 0)
                    .withLateGrowth(set % 7 == 0)
                    .withWrap(set % 11 == 0)
                    .withFoodCount(set % 13 == 0 ? 3 : 1);
            for (Twist twist : Twist.values()) {
                rules = rules.withTwist(twist, (set >> twist.ordinal() & 1) == 1);
            }
            Pilot planner = Pilots.planner();
            Pilot checked = view -> {
                Direction move = planner.move(view);
                List<Direction> safe = view.safeMoves();
                assertThat(safe.isEmpty() || safe.contains(move))
                        .as(() -> view.rules() + "\n" + view)
                        .isTrue();
                return move;
            };
            for (Pilot pilot : List.of(checked, Pilots.greedy(), Pilots.cycle())) {
                Game game = Game.start(levels.get(set % 3), rules, set);
                game.play(pilot);
                assertThat(game.isOver()).isTrue();
            }
            play(Game.start(duel(7), rules, set), 200, List.of(Pilots.planner(), Pilots.cycle()));
        }
    }

    @ParameterizedTest
    @EnumSource(value = Twist.class, names = "ZEN", mode = EnumSource.Mode.EXCLUDE)
    void thePlannerOutscoresGreedy(Twist twist) {
        Rules rules = PLAIN.withTwist(twist, true);
        Level level = Level.open(10, 10);
        assertThat(points(level, rules, Pilots::planner)).isGreaterThan(points(level, rules, Pilots::greedy));
    }

    @ParameterizedTest
    @EnumSource(Twist.class)
    void thePlannerWinsMostDuelsWithGreedy(Twist twist) {
        int won = 0;
        for (int seed = 1; seed <= 10; seed++) {
            Game game = Game.start(duel(10), PLAIN.withTwist(twist, true), seed);
            Snake snake = play(game, 3000, List.of(Pilots.planner(), Pilots.greedy()));
            won += snake.outcome().orElse(null) == Outcome.WON ? 1 : 0;
        }
        assertThat(won).isGreaterThan(5);
    }

    @Test
    void underZenItEatsToTheEnd() {
        for (int seed = 1; seed <= 5; seed++) {
            Game game = Game.start(ROOMS, PLAIN.withTwist(Twist.ZEN, true), seed);
            List<Pilot> pilot = List.of(Pilots.planner());
            int meals = play(game, 2700, pilot).meals();
            assertThat(play(game, 3000, pilot).meals()).isGreaterThan(meals + 10);
        }
    }

    @Test
    void itFetchesFoodFromARoomThatOnlyAPortalLeadsTo() {
        Game game = Game.start(ROOMS.withFood(List.of(new Cell(8, 2))), PLAIN, 1);
        assertThat(play(game, 6, List.of(Pilots.planner())).meals()).isEqualTo(1);
    }

    @Test
    void itEatsNoPoisonWhileThereIsRoom() {
        Game game = Game.start(Level.open(14, 14), PLAIN.withTwist(Twist.POISON, true), 1);
        Snake snake = play(game, 400, List.of(Pilots.planner()));
        assertThat(snake.score()).isEqualTo(snake.meals()).isGreaterThan(25);
    }

    @Test
    void itTakesBonusesAndStillFillsTheField() {
        for (int seed = 0; seed < 60; seed++) {
            Rules rules = PLAIN.withTwist(Twist.BONUS, true)
                    .withFoodCount(1 + seed % 2)
                    .withTailKills(seed % 3 == 0);
            Game game = Game.start(Level.open(6 + seed % 3, 7 + (seed % 3 == 1 ? 0 : 1)), rules, seed);
            View view = game.view(0);
            assertThat(Pilots.isGuaranteed(view)).isTrue();
            game.play(Pilots.planner());
            assertThat(view.you().length()).as("seed %d", seed).isEqualTo(view.reachable());
            assertThat(view.you().score()).isGreaterThan(view.you().meals() + 10);
        }
    }

    @Test
    void theGuaranteeIsOffWithMostTwistsAndWithPortalsRivalsOrACellTooMany() {
        List<Twist> kept = new ArrayList<>(List.of(Twist.values()));
        kept.removeIf(twist -> !isGuaranteed(Level.open(8, 8), PLAIN.withTwist(twist, true)));
        assertThat(kept).containsExactly(Twist.BONUS);
        assertThat(isGuaranteed(ROOMS, PLAIN)).isFalse();
        assertThat(isGuaranteed(duel(8), PLAIN)).isFalse();
        assertThat(isGuaranteed(Level.open(7, 7), PLAIN)).isTrue();
        assertThat(isGuaranteed(Level.open(7, 7), PLAIN.withTailKills(true))).isFalse();
    }

    private static boolean isGuaranteed(Level level, Rules rules) {
        return Pilots.isGuaranteed(Game.start(level, rules, 1).view(0));
    }
}
