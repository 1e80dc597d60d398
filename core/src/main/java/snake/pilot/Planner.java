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
import snake.pilot.grid.HungerCount;
import snake.pilot.twists.TwistPlanner;

/** Plans a path to the next meal, and follows it for as long as the game goes as planned. */
final class Planner implements Pilot {
    private @Nullable Route route;

    @Override
    public Direction move(View view) {
        if (route == null) {
            route = new Route(view);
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
        private final HungerCount hungerCount = new HungerCount();
        private @Nullable TwistPlanner twists;
        private int[] path = {};
        private int taken;
        private long due = -1;

        Route(View view) {
            graph = new FloorGraph(view);
            twists = Guarantee.suitsLanes(view) ? null : new TwistPlanner(graph, view);
            solo = new SoloPlanner(graph, view.rules());
            duel = new DuelPlanner(graph, view);
        }

        Direction move(View view) {
            Snake you = view.you();
            int head = graph.index(you.head());
            long hunger = hungerCount.movesAt(view);
            // Under the rule set solo, a snake plays on after its last rival.
            if (twists == null
                    && view.rules().ruleset().isPresent()
                    && view.rivals().isEmpty()) {
                twists = new TwistPlanner(graph, view);
            }
            if (twists != null || taken == path.length || view.turn() != due || head != path[taken - 1]) {
                path = plan(view, hunger);
                taken = 0;
            }
            due = view.turn() + 1;
            int next = path[taken++];
            return next == FloorGraph.NONE ? you.heading() : FloorGraph.WAYS[graph.side(head, next)];
        }

        private int[] plan(View view, long hunger) {
            if (twists != null) {
                return twists.plan(view, hunger);
            }
            if (!view.rivals().isEmpty()) {
                return new int[] {duel.choose(view, hunger)};
            }
            Body body = Body.of(view.you(), graph);
            int[] food = graph.indexes(view.food());
            return view.bonus()
                    .map(bonus -> solo.toBonus(body, food, bonus))
                    .orElseGet(() -> solo.plan(body, food, hunger));
        }

        List<Cell> ahead() {
            return Arrays.stream(path, taken - 1, path.length)
                    .filter(cell -> cell != FloorGraph.NONE)
                    .mapToObj(graph::cell)
                    .toList();
        }
    }
}
