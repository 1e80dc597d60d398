package snake.pilot.lanes;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;

/**
 * Plans meals that leave the body off the lanes, but with {@link WaysBack} onto them. A short snake ignores the lanes. A
 * longer one follows them, and breaks their rule where the tail will soon mend it.
 */
public final class ShortCuts {
    private static final int[] NO_PATH = {};
    private static final int TWO_WAY = 2;

    /** On a way back, a longer snake goes further between searches, since each costs more. */
    private static final int SEGMENTS_PER_MOVE = 32;

    private final FloorGraph graph;
    private final Layouts layouts;

    /** For the first layout, its reverse, and two-way lanes. */
    private final @Nullable MealSearch[] searches = new MealSearch[3];

    /** The body as the last path leaves it. */
    private int[] expected = {};

    /** What is left of the way back that the last path was a part of, if it was. */
    private int[] way = NO_PATH;

    private int wayFood;

    public ShortCuts(FloorGraph graph, Layouts layouts) {
        this.graph = graph;
        this.layouts = layouts;
    }

    /** Whether a snake that is not growing lies on the lanes, or is sure to get back. */
    public boolean isSure(Body body) {
        return layouts.get(1) != null && WaysBack.isSure(graph, layouts, body);
    }

    /** A path for a snake that is not growing. Empty if it should keep to the lanes that it is on, or is not sure to get back. */
    public int[] plan(Body body, int food) {
        boolean known = Arrays.equals(body.cells(), expected);
        if (!known && !isSure(body)) {
            return NO_PATH;
        }
        way = known && food == wayFood ? way : NO_PATH;
        boolean onLanes = layouts.carrying(body) != null;
        int[] path = meal(body, food, onLanes);
        if (path.length > 0 || onLanes) {
            way = NO_PATH;
        } else {
            int[] whole = way.length > 0 ? way : WaysBack.answer(graph, layouts, body, food);
            path = Arrays.copyOf(whole, Math.min(whole.length, 2 + body.length() / SEGMENTS_PER_MOVE));
            way = Arrays.copyOfRange(whole, path.length, whole.length);
            wayFood = food;
        }
        if (path.length > 0) {
            int[] fed = body.fed(path).cells();
            expected = path[path.length - 1] == food ? fed : Arrays.copyOfRange(fed, 1, fed.length);
        }
        return path;
    }

    /** Tries the boldest search first. */
    private int[] meal(Body body, int food, boolean onLanes) {
        int[] path = Weights.ignoresLanes(graph.floor, body.length()) ? search(TWO_WAY, body, food, false) : NO_PATH;
        int nearer = layouts.nearer(body);
        if (path.length == 0 && new Weights(layouts.pair(nearer), body.length()).grace > 0) {
            path = search(nearer, body, food, true);
        }
        return path.length > 0 || onLanes ? path : search(nearer, body, food, false);
    }

    private int[] search(int index, Body body, int food, boolean lenient) {
        if (index != TWO_WAY && (food == layouts.pair(index).spare || body.head() == layouts.pair(index).spare)) {
            return NO_PATH;
        }
        MealSearch search = searches[index];
        if (search == null) {
            search = new MealSearch(index == TWO_WAY ? new Lanes(graph) : layouts.pair(index));
            searches[index] = search;
        }
        return search.best(body, new int[] {food}, lenient, this::isSure);
    }
}
