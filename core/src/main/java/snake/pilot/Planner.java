package snake.pilot;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Pilot;
import snake.engine.Snake;
import snake.engine.View;
import snake.pilot.duel.DuelPlanner;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;

/** Plans a path to the next meal, and follows it for as long as the game goes as planned. */
final class Planner implements Pilot {
    private @Nullable Route route;

    @Override
    public Direction move(View view) {
        if (route == null) {
            route = new Route(new FloorGraph(view));
        }
        return route.move(view);
    }

    @Override
    public List<Cell> plan() {
        return route == null ? List.of() : route.ahead();
    }

    private static final class Route {
        private final FloorGraph graph;
        private final SoloPlanner solo;
        private final DuelPlanner duel;
        private int[] path = {};
        private int taken;
        private long due = -1;
        private int score = -1;
        private long fedAt;

        Route(FloorGraph graph) {
            this.graph = graph;
            solo = new SoloPlanner(graph);
            duel = new DuelPlanner(graph);
        }

        Direction move(View view) {
            Snake you = view.you();
            int head = graph.index(you.head());
            if (you.score() != score) {
                score = you.score();
                fedAt = view.turn();
            }
            if (taken == path.length || view.turn() != due || head != path[taken - 1]) {
                long hunger = view.turn() - fedAt;
                path = view.rivals().isEmpty()
                        ? solo.plan(Body.of(you, graph), graph.indexes(view.food()), hunger)
                        : new int[] {duel.choose(view, hunger)};
                taken = 0;
            }
            due = view.turn() + 1;
            int next = path[taken++];
            return next == FloorGraph.NONE ? you.heading() : FloorGraph.WAYS[graph.side(head, next)];
        }

        List<Cell> ahead() {
            return Arrays.stream(path, taken - 1, path.length)
                    .filter(cell -> cell != FloorGraph.NONE)
                    .mapToObj(graph::cell)
                    .toList();
        }
    }
}
