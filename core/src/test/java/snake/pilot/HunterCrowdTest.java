package snake.pilot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Pilot;
import snake.engine.Position;
import snake.engine.Rules;
import snake.engine.Ruleset;
import snake.engine.Snake;
import snake.engine.View;

/** Among several rivals, {@code hunter} takes no needless risk, even where every move loses against their best play. */
class HunterCrowdTest {
    /** The first map draws hunter and the food, and each further one a rival on the same field. */
    private static Level field(String own, String... rivals) {
        Level level = Level.parse(own);
        for (String rival : rivals) {
            Level other = Level.parse(rival);
            level = level.withSnake(other.bodies().get(0), other.headings().get(0));
        }
        return level;
    }

    @Test
    void itKeepsOffTheTailOfARivalThatIsAboutToEat() {
        Level level = field(
                "...$\nXH..\n....\n....\n....\n....",
                "..H.\n..X.\n....\n....\n....\n....",
                "....\n....\n...X\n...H\n....\n....",
                "....\n....\n....\n....\n..XH\n....",
                "....\n....\n....\n....\nXH..\n....");
        assertThat(Pilots.hunter().move(Game.start(level, Rules.standard(), 1).view(0)))
                .isEqualTo(Direction.DOWN);
    }

    /** It expects rivals to keep away from such a meeting, but a careless one would kill them both. */
    @Test
    void itLeavesFoodThatAnEqualHeadCanReach() {
        Level level = field(
                ".......\n.......\nXXH$...\n.......\n.......\n.......",
                ".......\n.......\n....HXX\n.......\n.......\n.......",
                ".......\n.......\n.......\n.......\n.......\n....HXX");
        Game game = Game.from(Position.of(level), Rules.battlesnake(Ruleset.STANDARD), 1);
        assertThat(Pilots.hunter().move(game.view(0))).isIn(Direction.UP, Direction.DOWN);
    }

    /** All four are equally long when they get to the food in the middle, and {@code greedy} gives way to nobody. */
    @Test
    void itSurvivesTheOpeningAmongCarelessRivals() {
        for (long seed = 1; seed <= 12; seed++) {
            Game game = Game.from(Position.of(Level.open(11, 11), 4), Rules.battlesnake(Ruleset.STANDARD), seed);
            Snake hunter = Games.play(game, 15, Pilots.hunter(), Pilots.greedy(), Pilots.greedy(), Pilots.greedy());
            assertThat(hunter.isAlive()).as("in%n%s", game).isTrue();
        }
    }

    private static Game packed(int snakes, long seed) {
        Level level = Level.open(4, 6);
        List<Cell> starts = List.of(new Cell(0, 1), new Cell(2, 1), new Cell(2, 4), new Cell(3, 2), new Cell(0, 4));
        for (Cell start : starts.subList(0, snakes)) {
            level = level.withSnake(List.of(start), start.y() < 3 ? Direction.DOWN : Direction.UP);
        }
        return Game.start(level, Rules.standard().withStartLength(2).withFoodCount(3), seed);
    }

    /** A duel that is lost against best play is worth a gamble, but not one that a meal would end. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void itFollowsNoSuchTailWhileAnotherMoveIsSure(int snakes) {
        int risks = 0;
        for (long seed = 1; seed <= 150; seed++) {
            Game game = packed(snakes, seed);
            List<Pilot> pilots = new ArrayList<>(List.of(Pilots.hunter()));
            Stream.generate(Pilots::normal).limit(snakes - 1).forEach(pilots::add);
            while (!game.isOver() && game.view(0).you().isAlive() && game.turn() < 12) {
                View view = game.view(0);
                Direction move = pilots.get(0).move(view);
                if (view.safeMoves().stream().anyMatch(safe -> isOutOfReach(view, safe))) {
                    risks += Stream.of(Direction.values()).anyMatch(way -> followsAMeal(view, way)) ? 1 : 0;
                    assertThat(followsAMeal(view, move))
                            .as("%s in%n%s", move, game)
                            .isFalse();
                }
                game.steer(0, move);
                for (int rival = 1; rival < snakes; rival++) {
                    if (game.snakes().get(rival).isAlive()) {
                        game.steer(rival, pilots.get(rival).move(game.view(rival)));
                    }
                }
                game.step();
            }
        }
        assertThat(risks).as("positions that offered such a step").isGreaterThan(10);
    }

    private static boolean isOutOfReach(View view, Direction move) {
        Cell cell = view.next(view.you().head(), move);
        return view.rivals().stream().allMatch(rival -> view.topology().distance(cell, rival.head()) > 1);
    }

    /** Whether the move leads onto the tail of a rival that has food beside its head. */
    private static boolean followsAMeal(View view, Direction move) {
        Cell cell = view.next(view.you().head(), move);
        return view.rivals().stream()
                .filter(rival -> rival.tail().equals(cell))
                .anyMatch(rival ->
                        view.food().stream().anyMatch(food -> view.topology().distance(food, rival.head()) == 1));
    }
}
