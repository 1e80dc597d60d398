package snake.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import snake.game.scene.Action;

class StrokeTest {
    /** The turns of a finger that lands at 0 0 and passes these x y pairs. */
    private static List<Action> turns(double... points) {
        Stroke stroke = new Stroke(0, 0);
        List<Action> turns = new ArrayList<>();
        for (int i = 0; i < points.length; i += 2) {
            Action turn = stroke.moveTo(points[i], points[i + 1]);
            if (turn != null) {
                turns.add(turn);
            }
        }
        return turns;
    }

    @Test
    void aShakyTapIsNoTurn() {
        assertThat(turns(3, 4, -6, 2, 0, -9)).isEmpty();
    }

    @Test
    void aLongStrokeTurnsAtOnceAndOnlyOnce() {
        assertThat(turns(0, -13)).containsExactly(Action.UP);
        assertThat(turns(-13, 0, -60, 2, -200, 5)).containsExactly(Action.LEFT);
    }

    @Test
    void aCornerIsTwoTurnsHoweverLongItsFirstLeg() {
        assertThat(turns(20, 0, 300, 0, 302, 25)).containsExactly(Action.RIGHT, Action.DOWN);
    }

    @Test
    void aThumbsCurveIsOneTurn() {
        assertThat(turns(15, 2, 30, 8, 45, 18, 48, 32)).containsExactly(Action.RIGHT);
    }

    @Test
    void aDiagonalWaitsUntilItIsClearOrLong() {
        assertThat(turns(20, 19)).isEmpty();
        assertThat(turns(20, 19, 22, 40)).containsExactly(Action.DOWN);
        assertThat(turns(20, 19, 70, 68)).containsExactly(Action.RIGHT);
    }
}
