package snake.pilot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.engine.Boards;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Pilot;
import snake.engine.Rules;

class GreedyTest {
    @ParameterizedTest
    @CsvSource({
        "$../.H./..., LEFT",
        ".../.H./..$, RIGHT",
        ".$./.H./..., UP",
        "$XH/.../..., DOWN",
        "$../#H./..., UP",
        "...$/..../.H../.$.., DOWN"
    })
    void takesTheFirstNearestSafeMove(String map, Direction expected) {
        Game game = Boards.game(Rules.standard(), map.replace('/', '\n'));
        assertThat(Pilots.greedy().move(game.view(0))).isEqualTo(expected);
    }

    @Test
    void goesStraightOnWhenTrapped() {
        Game game = Boards.game(Rules.standard(), "$X.\n#H#\n###");
        assertThat(Pilots.greedy().move(game.view(0))).isEqualTo(Direction.DOWN);
    }

    /** The seed promise: if this fails, every stored replay is broken. */
    @Test
    void aSeedAlwaysGivesTheSameGame() {
        Game game = Game.start(Level.open(8, 6), Rules.standard().withFoodCount(2), 7);
        Pilot pilot = Pilots.greedy();
        while (!game.isOver()) {
            game.step(pilot.move(game.view(0)));
        }
        assertThat(game.turn() + "\n" + game).isEqualTo("""
                74
                ##########
                #$..v<<<<#
                #...>vH>^#
                #....v^^.#
                #....>^^.#
                #...$..^.#
                #>>>>>>^.#
                ##########
                """);
    }
}
