package snake.pilot.roam;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import snake.pilot.grid.Body;
import snake.pilot.grid.BucketQueue;
import snake.pilot.grid.EntryTimes;
import snake.pilot.grid.FloorGraph;

/**
 * Plays where there are no lanes, or the body does not lie on them. It takes a meal only if a {@link Loop} is left
 * afterwards. Otherwise it goes round its loop, and packs it differently as it goes, until the food is on it.
 */
public final class LoopPlanner {
    /** Slack to keep for food that appears on the loop. */
    private static final int MARGIN = 2;

    private static final int JOINS = 6;
    private static final int MEAL_TRIES = 2;

    /** A longer snake goes further between looks, since each costs more and less changes. */
    private static final int SEGMENTS_PER_MOVE = 100;

    /** The loop is laid afresh at each look, so only the cells soon to be visited are worth improving. */
    private static final int LOOK_AHEAD = 16;

    private static final int CELL_WORTH = 10;
    private static final int MEAL_WORTH = 1000;

    private final FloorGraph graph;
    private final Random random = new Random(1);
    private final BucketQueue queue;
    private final int[] parent;
    private final int[] time;
    private final int[] cost;
    private final Detours detours;
    private @Nullable Loop loop;

    public LoopPlanner(FloorGraph graph) {
        this.graph = graph;
        queue = new BucketQueue(4 * graph.cells + 1);
        detours = new Detours(graph, random);
        parent = new int[graph.cells];
        time = new int[graph.cells];
        cost = new int[graph.cells];
    }

    /** A path to a meal that can be survived, if one is found. The hungrier the snake, the more it risks. */
    public int @Nullable [] meal(Body body, int[] food, long hunger) {
        EntryTimes times = new EntryTimes(graph, body, food);
        // At ten times the cells it would stall, so a last meal is then worth its life.
        int margin = hunger > 9L * graph.cells ? Integer.MIN_VALUE : margin(hunger);
        for (int attempt = 0; attempt < MEAL_TRIES; attempt++) {
            int goal = explore(times, true, attempt * 4);
            if (goal == NONE) {
                return null;
            }
            int[] path = pathTo(goal);
            EntryTimes after = new EntryTimes(graph, body.fed(path), food);
            Loop escape = escape(after, margin, 0);
            boolean wins = after.body.length() == graph.floor;
            if (wins || (escape == null ? -1 : escape.slack(after)) >= margin) {
                loop = escape;
                return path;
            }
        }
        return null;
    }

    private int margin(long hunger) {
        return hunger > 2L * graph.cells ? 0 : MARGIN;
    }

    /** The next few moves round the loop, up to a meal if one lies there. It steers the loop to food if {@code hungry}. */
    public int[] followLoop(Body body, int[] food, boolean hungry, long hunger) {
        int moves = 1 + body.length() / SEGMENTS_PER_MOVE;
        EntryTimes times = new EntryTimes(graph, body, food);
        int slack = loop == null ? -1 : loop.slack(times);
        boolean bound = loop != null && hungry && loop.passesAny(food);
        if (slack < 0 || !bound) {
            // After a lap without a meal, rejoining the body far from the tail breaks the pattern that keeps food out.
            int firstJoin = hunger > graph.cells && slack >= 0 ? random.nextInt(body.length()) >> random.nextInt(4) : 0;
            Loop fresh = escape(times, MARGIN, firstJoin);
            if (fresh != null && fresh.slack(times) >= Math.min(slack, MARGIN)) {
                loop = fresh;
            }
        }
        Loop round = loop;
        if (round == null || round.slack(times) < 0) {
            return new int[] {longestWayOut(times)};
        }
        round.widen(times, random.nextInt(4));
        detours.improve(
                round, times, 2 * moves + LOOK_AHEAD, worth(round, times, food, hungry, hunger), margin(hunger));
        int[] path = new int[moves];
        int length = 0;
        for (int cell = body.head(); length < moves && !times.isFood(cell); ) {
            cell = round.after(cell);
            path[length++] = cell;
        }
        return Arrays.copyOf(path, length);
    }

    /**
     * What it is worth to have each cell on the loop. While the loop misses the food, cells count for less the nearer they
     * are to it. The loop then leaves its spare cells there, and more with each lap, until there is room to turn in.
     */
    private IntUnaryOperator worth(Loop round, EntryTimes times, int[] food, boolean hungry, long hunger) {
        boolean clears = hungry && food.length > 0 && !round.passesAny(food);
        int clearing = (int) (3 + 2 * hunger / graph.floor);
        return cell -> {
            if (times.isFood(cell)) {
                return hungry ? MEAL_WORTH : -MEAL_WORTH;
            }
            return clears ? 2 * graph.distance(cell, food[0]) - clearing : CELL_WORTH;
        };
    }

    /** The best loop found that runs over free cells to segment {@code firstJoin} or soon after, and on along the body. */
    private @Nullable Loop escape(EntryTimes times, int wanted, int firstJoin) {
        explore(times, false, 4);
        int[] body = times.body.cells();
        Loop best = null;
        int bestSlack = Integer.MIN_VALUE;
        for (int join = firstJoin, tries = 0; join < body.length && tries < JOINS; join++) {
            int last = NONE;
            for (int side = 0; side < 4; side++) {
                int cell = graph.next(body[join], side);
                if (cell != NONE && cost[cell] != Integer.MAX_VALUE && (last == NONE || time[cell] > time[last])) {
                    last = cell;
                }
            }
            if (last != NONE) {
                tries++;
                int[] path = pathTo(last);
                int[] tour = Arrays.copyOf(path, path.length + body.length - join);
                System.arraycopy(body, join, tour, path.length, body.length - join);
                Loop found = new Loop(graph, tour);
                found.widen(times, random.nextInt(4));
                int slack = tour.length < 2 ? -1 : found.slack(times);
                if (slack >= wanted) {
                    return found;
                }
                if (slack > bestSlack) {
                    best = found;
                    bestSlack = slack;
                }
            }
        }
        return best;
    }

    /**
     * Finds cheap paths from the head. They keep to walls and the body, which leaves the free space in one piece. When
     * {@code toFood}, they may use cells that open in time, and the first food found is returned.
     */
    private int explore(EntryTimes times, boolean toFood, int noise) {
        Arrays.fill(cost, Integer.MAX_VALUE);
        int head = times.body.head();
        cost[head] = 0;
        time[head] = 0;
        queue.add(head, 0);
        int goal = NONE;
        for (int cell = queue.take(); cell != NONE; cell = queue.take()) {
            if (goal != NONE || cost[cell] < queue.key()) {
                continue;
            }
            if (toFood && times.isFood(cell)) {
                goal = cell;
                continue;
            }
            int paid = cost[cell] + 1 + openSides(times, cell) + (noise == 0 ? 0 : random.nextInt(noise));
            for (int side = 0; side < 4; side++) {
                int next = graph.next(cell, side);
                if (next != NONE && times.opens(next) <= (toFood ? time[cell] + 1 : 0) && paid < cost[next]) {
                    cost[next] = paid;
                    time[next] = time[cell] + 1;
                    parent[next] = cell;
                    queue.add(next, paid);
                }
            }
        }
        return goal;
    }

    private int openSides(EntryTimes times, int cell) {
        int open = 0;
        for (int side = 0; side < 4; side++) {
            int next = graph.next(cell, side);
            open += next != NONE && times.isFree(next) ? 1 : 0;
        }
        return open;
    }

    private int[] pathTo(int goal) {
        int[] path = new int[time[goal]];
        for (int i = path.length - 1, cell = goal; i >= 0; i--, cell = parent[cell]) {
            path[i] = cell;
        }
        return path;
    }

    /** With no loop, it heads for the farthest cell that opens in time. {@link FloorGraph#NONE} if there is no move at all. */
    private int longestWayOut(EntryTimes times) {
        explore(new EntryTimes(graph, times.body, new int[0]), true, 0);
        int farthest = times.body.head();
        for (int cell = 0; cell < graph.cells; cell++) {
            if (cost[cell] != Integer.MAX_VALUE && time[cell] > time[farthest]) {
                farthest = cell;
            }
        }
        return time[farthest] == 0 ? NONE : pathTo(farthest)[0];
    }
}
