package snake.pilot;

import java.util.Arrays;
import snake.engine.Rules;
import snake.engine.Twist;
import snake.engine.View;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;
import snake.pilot.lanes.Lanes;
import snake.pilot.lanes.Layouts;

/** Where the planner keeps to the lanes, and so cannot lose. */
final class Guarantee {
    private Guarantee() {}

    /** Other twists move the snake or the food off the lanes, or make keeping to them cost points. The closing wall cuts them, and a lap may outlast the snake's health. */
    static boolean suitsLanes(View view) {
        boolean alone = view.rivals().isEmpty();
        return view.level().portals().isEmpty()
                && !(alone && view.rules().ruleset().isPresent())
                && !(alone && view.rules().closeIn() > 0)
                && Arrays.stream(Twist.values())
                        .filter(view.rules()::has)
                        .allMatch(twist -> alone && twist == Twist.BONUS);
    }

    static boolean holds(View view) {
        if (!view.rivals().isEmpty() || !suitsLanes(view)) {
            return false;
        }
        FloorGraph graph = new FloorGraph(view);
        Lanes lanes = new Layouts(graph).carrying(Body.of(view.you(), graph));
        Rules rules = view.rules();
        boolean needsEveryCell = rules.targetLength() == 0 || rules.targetLength() >= graph.floor;
        return lanes != null && !(lanes.hasSpare() && needsEveryCell && (rules.tailKills() || rules.lateGrowth()));
    }
}
