package snake.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snake.engine.Boards.cells;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTest {
    @Test
    void aFullRingIsTheBorder() {
        Level level = Level.parse("""
                ******
                *XXH *
                * # $*
                ******
                """);
        assertThat(level)
                .isEqualTo(Level.open(4, 2)
                        .withWalls(cells(1, 1))
                        .withFood(cells(3, 1))
                        .withSnake(cells(2, 0, 1, 0, 0, 0), Direction.RIGHT));
        assertThat(Level.parse(level.toString())).isEqualTo(level);
    }

    @Test
    void aRingWithAGapIsPartOfTheField() {
        assertThat(Level.parse("####\n#  #\n#\n####").walls()).hasSize(11);
    }

    @Test
    void aLoneHeadFacesTheLongestRun() {
        assertThat(Level.parse("...@.\n.....").headings()).containsExactly(Direction.LEFT);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "H../..H | line 2, column 3: a second head; the first is at line 1, column 1",
                "H.X/... | line 1, column 3: a broken body",
                "XHX/... | line 1, column 2: the body forks",
                "/  .../  .?. | line 3, column 4: unknown character '?'",
                ".\t./... | line 1, column 2: a tab",
                "/// | there is no map",
                "... | the field's height must be from 2 to 1,024, not 1"
            })
    void refusesWhatIsAmbiguous(String map, String message) {
        assertThatThrownBy(() -> Level.parse(map.replace('/', '\n'))).hasMessageStartingWith(message);
    }

    @Test
    void refusesStartsThatCannotBePlayed() {
        Level open = Level.open(4, 4);
        assertThatThrownBy(() -> open.withSnake(cells(4, 0), Direction.UP)).hasMessageContaining("outside");
        assertThatThrownBy(() -> open.withFood(cells(1, 1)).withWalls(cells(1, 1)))
                .hasMessageContaining("lies on");
        Level broken = open.withSnake(cells(1, 0, 0, 0, 2, 2), Direction.RIGHT);
        assertThatThrownBy(() -> Game.start(broken, Rules.standard(), 1)).hasMessageContaining("broken at 2 2");
        assertThatThrownBy(() -> Boards.game(Rules.standard(), "H#$\n.#.")).hasMessageContaining("cannot be reached");
    }
}
