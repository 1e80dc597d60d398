package snake.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snake.engine.Boards.cells;
import static snake.engine.Boards.game;
import static snake.engine.Boards.play;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import snake.pilot.Pilots;

class TwistsTest {
    private static final String MEADOW = "\n............".repeat(9);

    private static Rules with(Twist... twists) {
        Rules rules = Rules.standard();
        for (Twist twist : twists) {
            rules = rules.withTwist(twist, true);
        }
        return rules;
    }

    private static Snake you(Game game) {
        return game.view(0).you();
    }

    /** Takes a shortest way on an open field, given that going down first is safe. */
    private static void goTo(Game game, Cell cell) {
        while (you(game).head().y() < cell.y()) {
            game.step(Direction.DOWN);
        }
        while (!you(game).head().equals(cell)) {
            game.step(you(game).head().x() < cell.x() ? Direction.RIGHT : Direction.LEFT);
        }
    }

    @Test
    void theFourthMealBringsABonusThatGivesPointsButNoLength() {
        Game game = play(game(with(Twist.BONUS), "H$$$$......." + MEADOW), "RRR");
        assertThat(game.view(0).bonus()).isEmpty();
        Bonus bonus = play(game, "R").view(0).bonus().orElseThrow();
        assertThat(bonus.movesLeft()).isEqualTo(22);
        assertThat(bonus.points()).isEqualTo(9);
        List<String> log = EventLog.of(game);
        goTo(game, bonus.cell());
        int worth = 2 + 8 * (22 - (int) (game.turn() - 4)) / 22;
        assertThat(log).containsExactly(game.turn() + ": 0 bonus " + worth);
        assertThat(List.of(you(game).score(), you(game).meals(), you(game).length()))
                .containsExactly(4 + worth, 4, 5);
        assertThat(game.view(0).bonus()).isEmpty();
    }

    @Test
    void aBonusThatIsLeftCountsDownAndGoes() {
        Game game = play(game(with(Twist.BONUS, Twist.ZEN), "H$$$$......." + MEADOW), "RRRR" + "U".repeat(21));
        Bonus last = game.view(0).bonus().orElseThrow();
        assertThat(List.of(last.movesLeft(), last.points())).containsExactly(1, 2);
        assertThat(play(game, "U").view(0).bonus()).isEmpty();
    }

    @Test
    void aHeadGoesInAtOneFoodAndComesOutAtTheOther() {
        Game game = game(with(Twist.PORTAL), """
                XXH$....
                ........
                .....$..
                """);
        List<String> log = EventLog.of(game);
        play(game, "R");
        assertThat(you(game).body()).isEqualTo(cells(5, 2, 2, 0, 1, 0, 0, 0));
        assertThat(you(game).heading()).isEqualTo(Direction.RIGHT);
        assertThat(log).startsWith("1: 0 from 3 0 to 5 2", "1: 0 ate 5 2");
        assertThat(game.view(0).food()).hasSize(2);
        assertThat(game.view(0).isFree(new Cell(3, 0))).isTrue();
    }

    @Test
    void rivalsMayCrossInOnePair() {
        Game game = game(with(Twist.PORTAL), "H$...\n.....\n...$H\nsnake: 0 0 right\nsnake: 4 2 left");
        game.step();
        assertThat(game.snakes()).extracting(Snake::body).containsExactly(cells(3, 2, 0, 0), cells(1, 0, 4, 2));
        assertThat(game.view(0).food()).hasSize(2);
    }

    @Test
    void everySecondMealLeavesABrickThatKills() {
        Game game = game(with(Twist.BRICKS), "H$$........." + MEADOW);
        assertThat(play(game, "R").view(0).bricks()).isEmpty();
        Cell brick = play(game, "R").view(0).bricks().get(0);
        assertThat(game.view(0).reachable()).isEqualTo(119);
        assertThat(game.view(0).isFree(brick)).isFalse();
        assertThatThrownBy(() -> goTo(game, brick)).hasMessage("the game is over");
        assertThat(you(game).elimination().orElseThrow().cell()).contains(brick);
    }

    @Test
    void noBrickFitsInACorridor() {
        assertThat(play(game(with(Twist.BRICKS), "H$$.........\n............"), "RR")
                        .view(0)
                        .bricks())
                .isEmpty();
    }

    @Test
    void poisonLiesBesideTheFoodAndCostsLengthAndPoints() {
        Level level = Level.parse("""
                XXXXH.....
                ..........
                ..........
                ..........
                ........$.
                ..........
                """);
        Game game = Game.from(Position.of(level).withScore(0, 5), with(Twist.POISON), 2);
        Cell poison = game.view(0).poison().get(0);
        assertThat(poison.x()).isBetween(7, 9);
        assertThat(poison.y()).isBetween(3, 5);
        List<String> log = EventLog.of(game);
        goTo(game, poison);
        assertThat(log).containsExactly(game.turn() + ": 0 poison " + poison);
        assertThat(List.of(you(game).score(), you(game).meals(), you(game).length()))
                .containsExactly(2, 5, 3);
        assertThat(game.view(0).poison()).isEmpty();
    }

    @Test
    void foodRunsOnEveryThirdMoveUnlessAHeadIsNextToIt() {
        Game game = game(with(Twist.RUNNER), "H.......\n........\n........\n....$...\n........\n........");
        assertThat(play(game, "RR").view(0).food()).isEqualTo(cells(4, 3));
        assertThat(play(game, "R").view(0).food()).isEqualTo(cells(4, 2));
        Game close = game(with(Twist.RUNNER), "........\nH...$...\n........\n........");
        assertThat(you(play(close, "RRRR")).meals()).isEqualTo(1);
    }

    @Test
    void aMealSwapsHeadAndTail() {
        Game game = play(game(with(Twist.FLIP), """
                .....
                .X...
                .XH$.
                """), "R");
        assertThat(you(game).body()).isEqualTo(cells(1, 1, 1, 2, 2, 2, 3, 2));
        assertThat(you(game).heading()).isEqualTo(Direction.UP);
        assertThat(you(game).lastMove()).isEqualTo(Direction.RIGHT);
        game.step();
        assertThat(you(game).head()).isEqualTo(new Cell(1, 0));
    }

    @Test
    void underZenABlockedSnakeWaits() {
        Game game = play(game(with(Twist.ZEN), "XXH\n..$"), "RUL");
        assertThat(you(game).body()).isEqualTo(cells(2, 0, 1, 0, 0, 0));
        assertThat(you(game).heading()).isEqualTo(Direction.RIGHT);
        assertThat(game.view(0).movesLeft()).hasValue(2997);
    }

    @Test
    void underZenABoxedInSnakeShedsUntilItIsFree() {
        Game game = game(with(Twist.ZEN), """
                H<<<.
                >>>^.
                ^...$
                """);
        assertThat(game.view(0).safeMoves()).isEmpty();
        assertThat(you(play(game, "LLL")).length()).isEqualTo(8);
        assertThat(game.view(0).safeMoves()).containsExactly(Direction.DOWN);
    }

    @Test
    void underZenOneOfTwoHeadsGetsTheCellAndTheLongerGoesFirst() {
        Game equal = game(with(Twist.ZEN), "H.H.\n...$\nsnake: 0 0 right\nsnake: 2 0 left");
        equal.step();
        assertThat(equal.snakes()).extracting(Snake::head).isEqualTo(cells(1, 0, 2, 0));
        Game unequal = game(with(Twist.ZEN), "H.H<\n...$\nsnake: 0 0 right\nsnake: 2 0 left");
        unequal.step();
        assertThat(unequal.snakes()).extracting(Snake::head).isEqualTo(cells(0, 0, 1, 0));
    }

    @Test
    void whenTheMovesRunOutMostPointsWinAndEqualsDraw() {
        Position last = Position.of(Level.parse("H..$\nH...\nsnake: 0 0 right\nsnake: 0 1 right"))
                .withTurn(499);
        Game game = Game.from(last.withScore(1, 1), with(Twist.SPRINT), 1);
        game.step();
        assertThat(you(game).elimination().orElseThrow().cause()).isEqualTo(Cause.OUTSCORED);
        assertThat(game.view(1).you().outcome()).contains(Outcome.WON);
        Game draw = Game.from(last, with(Twist.SPRINT), 1);
        draw.step();
        assertThat(draw.isOver()).isTrue();
        assertThat(draw.snakes()).noneMatch(Snake::isAlive);
    }

    @Test
    void aLevelsPortalLeadsToTheCellBeyondItsOtherEnd() {
        String map = """
                XXHA#...
                ....#A.$
                portals: A
                """;
        Game game = game(Rules.standard(), map);
        List<String> log = EventLog.of(game);
        assertThat(you(play(game, "R")).body()).isEqualTo(cells(6, 1, 2, 0, 1, 0));
        assertThat(log).containsExactly("1: 0 from 3 0 to 5 1");
        assertThat(game.view(0).topology().way(new Cell(6, 1), new Cell(2, 0))).isEqualTo(Direction.LEFT);
        assertThat(game.view(0).isFree(new Cell(3, 0))).isFalse();
        assertThat(Level.parse(game.position()).bodies())
                .containsExactly(you(game).body());
        assertThat(Level.parse(Level.parse(map).toString())).isEqualTo(Level.parse(map));
    }

    @Test
    void dealtFoodLandsInTheSamePlacesWhateverTheMovesAndLength() {
        assertThat(firstFoods(true, "")).isEqualTo(firstFoods(true, "DDDRRU"));
        assertThat(firstFoods(false, "")).isNotEqualTo(firstFoods(false, "DDDRRU"));
    }

    private static List<Cell> firstFoods(boolean dealt, String detour) {
        Level level = Level.open(40, 40).withSnake(cells(0, 0), Direction.RIGHT);
        Game game = play(
                Game.start(level, Rules.standard().withDealtFood(dealt).withStartLength(1 + detour.length()), 3),
                detour);
        List<Cell> foods = new ArrayList<>();
        Pilot pilot = Pilots.greedy();
        while (you(game).meals() < 6) {
            if (foods.size() == you(game).meals()) {
                foods.add(game.view(0).food().get(0));
            }
            game.step(pilot.move(game.view(0)));
        }
        return foods;
    }

    @Test
    void aForkDoesNotForetellDealtFood() {
        Game game = game(Rules.standard().withDealtFood(true), "H$.........." + MEADOW);
        assertThat(game.view(0).after(Direction.RIGHT, 1).food())
                .isNotEqualTo(play(game, "R").view(0).food());
    }
}
