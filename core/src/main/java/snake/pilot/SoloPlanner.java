package snake.pilot;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import snake.engine.Bonus;
import snake.engine.Rules;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;
import snake.pilot.lanes.LaneEntry;
import snake.pilot.lanes.LanePlanner;
import snake.pilot.lanes.Lanes;
import snake.pilot.lanes.Layouts;
import snake.pilot.lanes.ShortCuts;
import snake.pilot.roam.LoopPlanner;

/** Chooses how a lone snake plays on: by the lanes if it lies on them, or else by getting there, or else by keeping to a loop. */
final class SoloPlanner {
    private final FloorGraph graph;
    private final Layouts layouts;
    private final boolean mayLeaveLanes;
    private final ShortCuts shortCuts;
    private final LoopPlanner loopPlanner;
    private final LaneEntry laneEntry = new LaneEntry();
    private @Nullable LanePlanner lanePlanner;

    SoloPlanner(FloorGraph graph, Rules rules) {
        mayLeaveLanes = Guarantee.allowsShortCuts(rules);
        this.graph = graph;
        layouts = new Layouts(graph);
        shortCuts = new ShortCuts(graph, layouts);
        loopPlanner = new LoopPlanner(graph);
    }

    /** The next cells to visit. Only the last may have food, so nothing that a path relies on changes on the way. */
    int[] plan(Body body, int[] food, long hunger) {
        if (mayLeaveLanes && food.length == 1 && body.growth() == 0) {
            int[] path = shortCuts.plan(body, food[0]);
            if (path.length > 0) {
                return path;
            }
        }
        findLanes(body);
        if (lanePlanner != null) {
            return lanePlanner.plan(body, food);
        }
        boolean mayEat = hunger > body.length() || food.length > 1;
        for (int i = 0; i < 2; i++) {
            Lanes lanes = layouts.get(i);
            int[] path = lanes == null ? null : laneEntry.find(lanes, body, food, mayEat);
            if (path != null) {
                return path;
            }
        }
        // Where there are lanes to return to, it would rather not grow first.
        boolean hungry = layouts.get(0) == null || hunger > 2L * graph.cells;
        int[] meal = hungry ? loopPlanner.meal(body, food, hunger) : null;
        return meal != null ? meal : loopPlanner.followLoop(body, food, hungry, hunger);
    }

    /** A path that is in time for a bonus and touches no food, or null. It is planned as a meal, which is as safe without the growth. */
    int @Nullable [] toBonus(Body body, int[] food, Bonus bonus) {
        findLanes(body);
        int[] goal = {graph.index(bonus.cell())};
        int[] path = lanePlanner != null ? lanePlanner.plan(body, goal) : loopPlanner.meal(body, goal, 0);
        boolean fits = path != null
                && path.length <= bonus.movesLeft()
                && Arrays.stream(path).noneMatch(cell -> Arrays.stream(food).anyMatch(meal -> meal == cell));
        return fits ? path : null;
    }

    private void findLanes(Body body) {
        if (lanePlanner == null || !lanePlanner.carries(body)) {
            Lanes lanes = layouts.carrying(body);
            lanePlanner = lanes == null ? null : new LanePlanner(lanes);
        }
    }
}
