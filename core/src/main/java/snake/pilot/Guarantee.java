package snake.pilot;

import java.util.Arrays;
import snake.engine.Rules;
import snake.engine.Twist;
import snake.engine.View;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;
import snake.pilot.lanes.Lanes;
import snake.pilot.lanes.Layouts;
import snake.pilot.lanes.ShortCuts;

/** Where the planner keeps to the lanes, or is sure to get back, and so cannot lose. */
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

    /** The proof of a way back is for one food at a time, which is all that the snake goes for, and which grows it at once. */
    static boolean allowsShortCuts(Rules rules) {
        return rules.foodCount() == 1 && !rules.lateGrowth() && !rules.has(Twist.BONUS);
    }

    /** For a pilot that takes short cuts, or for one that needs its body on the lanes. */
    static boolean holds(View view, boolean shortCuts) {
        if (!view.rivals().isEmpty() || !suitsLanes(view)) {
            return false;
        }
        FloorGraph graph = new FloorGraph(view);
        Layouts layouts = new Layouts(graph);
        Body body = Body.of(view.you(), graph);
        Lanes lanes = layouts.carrying(body);
        Rules rules = view.rules();
        if (lanes == null && shortCuts && allowsShortCuts(rules) && view.food().size() == 1 && body.growth() == 0) {
            lanes = new ShortCuts(graph, layouts).isSure(body) ? layouts.get(0) : null;
        }
        boolean needsEveryCell = rules.targetLength() == 0 || rules.targetLength() >= graph.floor;
        return lanes != null && !(lanes.hasSpare() && needsEveryCell && (rules.tailKills() || rules.lateGrowth()));
    }
}
