package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import snake.pilot.grid.Body;

/** Plans a meal for a snake that lies on the lanes, and leaves it lying on them. */
public final class LanePlanner {

    private final Lanes lanes;
    private final MealSearch search;

    public LanePlanner(Lanes lanes) {
        this.lanes = lanes;
        search = new MealSearch(lanes);
    }

    /** Whether a body lies on its lanes. */
    public boolean carries(Body body) {
        return lanes.carries(body);
    }

    public int[] plan(Body body, int[] food) {
        Body onLanes = new Body(lanes.onLane(body.cells()), body.growth());
        int[] goals = lanes.onLane(food);
        int[] found = lanes.spare != NONE && body.growth() > 0 ? unfurl(onLanes, goals) : new int[0];
        found = found.length > 0 ? found : search.best(onLanes, goals, false, fed -> true);
        int[] path = found.length > 0 ? found : guaranteed(onLanes, goals);
        Arrays.setAll(path, i -> lanes.onField(path[i], food));
        return path;
    }

    /** A safe move that is no meal, if there is one. The spare cell is won behind the tail, which must be moving by then. */
    private int[] unfurl(Body body, int[] food) {
        Walk walk = new Walk(lanes, body.cells());
        return IntStream.of(2 * body.head(), 2 * body.head() + 1)
                .filter(walk::isSafe)
                .map(exit -> lanes.target[exit])
                .filter(cell -> Arrays.stream(food).noneMatch(meal -> meal == cell))
                .limit(1)
                .toArray();
    }

    /** The guarantee: a walk that takes the body to stay where it is must come to every free cell. */
    private int[] guaranteed(Body body, int[] food) {
        BitSet goals = new BitSet();
        Arrays.stream(food).forEach(goals::set);
        Walk walk = new Walk(lanes, body.cells());
        boolean more = true;
        while (more) {
            int turn = lanes.target[2 * walk.last()];
            int cross = lanes.target[2 * walk.last() + 1];
            boolean crosses = cross != NONE
                    && lanes.graph.distanceWithinEdges(cross, food[0]) < lanes.graph.distanceWithinEdges(turn, food[0]);
            more = walk.advance(crosses ? 1 : 0) && !goals.get(walk.last());
        }
        // With every lane full, only the spare cell is left, and the way there is behind the tail.
        return walk.length() > body.length() ? walk.from(body.length()) : new int[] {body.cells()[0]};
    }
}
