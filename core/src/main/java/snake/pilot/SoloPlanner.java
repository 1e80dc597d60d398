package snake.pilot;

import org.jspecify.annotations.Nullable;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;
import snake.pilot.lanes.LaneEntry;
import snake.pilot.lanes.LanePlanner;
import snake.pilot.lanes.Lanes;
import snake.pilot.lanes.Layouts;
import snake.pilot.roam.LoopPlanner;

/** Chooses how a lone snake plays on: by the lanes if it lies on them, or else by getting there, or else by keeping to a loop. */
final class SoloPlanner {
    private final FloorGraph graph;
    private final Layouts layouts;
    private final LoopPlanner loopPlanner;
    private final LaneEntry laneEntry = new LaneEntry();
    private @Nullable LanePlanner lanePlanner;

    SoloPlanner(FloorGraph graph) {
        this.graph = graph;
        layouts = new Layouts(graph);
        loopPlanner = new LoopPlanner(graph);
    }

    /** The next cells to visit. Only the last may have food, so nothing that a path relies on changes on the way. */
    int[] plan(Body body, int[] food, long hunger) {
        if (lanePlanner == null || !lanePlanner.carries(body)) {
            Lanes lanes = layouts.carrying(body);
            lanePlanner = lanes == null ? null : new LanePlanner(lanes);
        }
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
}
