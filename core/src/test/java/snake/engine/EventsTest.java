package snake.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventsTest {
    private static List<String> events(String map, String moves) {
        Game game = Boards.game(Rules.standard(), map);
        List<String> events = EventLog.of(game);
        Boards.play(game, moves);
        return events;
    }

    @Test
    void aMealIsFollowedByItsReplacement() {
        assertThat(events("""
                XH.$
                ####
                """, "RR")).containsExactly("2: 0 ate 3 0", "2: food 0 0");
    }

    @Test
    void theBorderIsHitJustOutsideTheField() {
        assertThat(events("XH.\n$..", "U")).containsExactly("1: 0 out, border at 1 -1, turn 1");
    }

    @Test
    void anObstacleIsNotTheBorder() {
        assertThat(events("XH.#\n$...", "RR")).containsExactly("2: 0 out, obstacle at 3 0, turn 2");
    }

    @Test
    void aSnakeThatBitesItselfIsItsOwnCulprit() {
        assertThat(events("XXXXH\n$....", "DLU")).containsExactly("3: 0 out, itself of snake 0 at 3 0, turn 3");
    }

    @Test
    void aRivalsBodyNamesTheRival() {
        assertThat(events("""
                .>H..$
                >>>H..
                snake: 2 0 right
                snake: 3 1 right
                """, "D")).containsExactly("1: 0 out, rival-body of snake 1 at 2 1, turn 1");
    }

    @Test
    void equalHeadsNameEachOtherAndLeaveTheFood() {
        assertThat(events("""
                >H$H<
                .....
                snake: 1 0 right
                snake: 3 0 left
                """, "R"))
                .containsExactly(
                        "1: 0 out, rival-head of snake 1 at 2 0, turn 1",
                        "1: 1 out, rival-head of snake 0 at 2 0, turn 1");
    }

    @Test
    void aForfeitMakesNoMoveAndHitsNothing() {
        Game game = Boards.play(Boards.game(Rules.standard(), "XH..\n$..."), "R");
        game.forfeit(0, Outcome.TIMEOUT);
        assertThat(game.view(0).you().elimination()).isEmpty();
        game.step();
        Elimination end = game.view(0).you().elimination().orElseThrow();
        assertThat(end.cause()).isEqualTo(Cause.TIMEOUT);
        assertThat(end.turn()).isOne();
        assertThat(end.cell()).isEmpty();
        assertThat(end.culprit()).isEmpty();
    }

    @Test
    void everyListenerSeesTheWholeStepAndNoneHearsACopyOrAReset() {
        Game game = Boards.game(Rules.standard().withFoodCount(2), "XH$.\n....");
        List<String> events = EventLog.of(game);
        List<String> seen = new ArrayList<>();
        game.listen(new GameListener() {
            @Override
            public void ate(int snake, Cell cell) {
                seen.add(game.position());
            }
        });
        game.copy().step();
        game.view(0).fork(1).step();
        game.reset(2);
        assertThat(events).isEmpty();
        game.step();
        assertThat(events)
                .containsExactly(
                        "1: 0 ate 2 0", "1: food " + game.view(0).food().get(1));
        assertThat(seen).containsExactly(game.position());
    }
}
