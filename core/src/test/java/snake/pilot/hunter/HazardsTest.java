package snake.pilot.hunter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Position;
import snake.engine.Rules;
import snake.engine.Ruleset;

class HazardsTest {
    private static final int WIDTH = 9;

    /** Each digit is a hazard, and gives the moves from there to safe floor. */
    private static final List<String> DEPTHS = """
            432111112
            321.....1
            321.....1
            321.....1
            432111112
            543222223
            """.lines().toList();

    private static Game game(Cell head, Cell food) {
        List<Cell> hazards = new ArrayList<>();
        for (int y = 0; y < DEPTHS.size(); y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (DEPTHS.get(y).charAt(x) != '.') {
                    hazards.add(new Cell(x, y));
                }
            }
        }
        Level level = Level.open(WIDTH, DEPTHS.size())
                .withSnake(List.of(head), Direction.RIGHT)
                .withFood(List.of(food));
        Rules rules = Rules.battlesnake(Ruleset.SOLO).withHazardDamage(14).withFoodChance(0);
        return Game.from(Position.of(level).withHazards(hazards), rules, 1);
    }

    private static Ground ground(Game game) {
        Ground ground = new Ground(game.view(0));
        ground.update(game.view(0));
        return ground;
    }

    @Test
    void itKnowsHowDeepEachCellLiesAndWhereTheMiddleIs() {
        Ground ground = ground(game(new Cell(4, 2), new Cell(6, 2)));
        assertThat(ground.hazards.depth)
                .containsExactly(String.join("", DEPTHS)
                        .chars()
                        .map(sign -> sign == '.' ? 0 : sign - '0')
                        .toArray());
        assertThat(ground.graph.cell(ground.hazards.middle)).isEqualTo(new Cell(5, 2));
    }

    /** The snake goes right along a row, and the engine says what it has lost before its last move. */
    private static int lostOnTheWay(Game game, int moves) {
        for (int move = 1; move < moves; move++) {
            game.steer(0, Direction.RIGHT);
            game.step();
        }
        return 100 - game.view(0).you().health();
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0, 2", "0, 3", "0, 6", "1, 8", "2, 5", "3, 7", "4, 8"})
    void aMealCostsWhatTheEngineTakes(int from, int to) {
        Game game = game(new Cell(from, 2), new Cell(to, 2));
        Hazards hazards = ground(game).hazards;
        assertThat(hazards.costOfMeal(2 * WIDTH + from, 2 * WIDTH + to, to - from))
                .isEqualTo(lostOnTheWay(game, to - from));
    }

    @Test
    void leavingCostsWhatTheEngineTakes() {
        Game game = game(new Cell(0, 2), new Cell(7, 1));
        Hazards hazards = ground(game).hazards;
        assertThat(hazards.costOfLeaving(2 * WIDTH)).isEqualTo(lostOnTheWay(game, 3));
    }
}
