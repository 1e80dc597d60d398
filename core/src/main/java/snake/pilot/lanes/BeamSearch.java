package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Finds cheap paths to the food that leave the body lying by the rule of the {@link Lanes} when it eats.
 *
 * <p>What a path may do depends on its own earlier cells, so a shortest-path search will not serve. This one grows many
 * paths side by side, a move at a time, and keeps the most promising.
 *
 * <p>Only the body at the meal must obey the rule. A path may therefore enter a block or corner that the tail will have
 * left by then, and in doing so promises not to eat any earlier.
 */
final class BeamSearch {
    /** The most paths kept at each move. */
    private static final int WIDTH = 400;

    /** Off the lanes the estimates are nearly exact, so few paths are needed. */
    private static final int TWO_WAY_WIDTH = 48;

    /** Up to this many cells, two paths may end on one cell. On more, the beam is needed to spread out. */
    private static final int MAX_CELLS_FOR_PAIRS = 2000;

    /** Paths that look this much worse than the best are dropped. */
    private static final int WINDOW = 300 * Weights.MOVE;

    /** Finished paths this close to the cheapest are worth a second look. */
    private static final int SLACK = 20 * Weights.MOVE;

    private static final int FINALISTS = 12;

    /** Costs this close count as equal. */
    private static final int GRAIN = Weights.MOVE / 4;

    /** After this many steps in all, the beam narrows toward its least width, which bounds the time of a decision. */
    private static final int BUDGET = 40_000;

    private static final int LEAST_WIDTH = 24;

    /** A path to the food, without the head's own cell. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Result(int[] path, int cost) {}

    /** The end of a path. They are reused, so that the search allocates nothing. */
    private static final class PathEnd {
        int cell;

        /** The first move on which it may eat. */
        int earliest;

        int penalties;
        int table;

        /** The estimated cost of the whole path. */
        int estimate;

        /** Which of the {@link #sets} holds the cells, blocks and corners of its path. */
        int set;

        /** Its last step in {@link #trail}. */
        int step;

        /** The next end of the same rank. */
        int peer;
    }

    private record Arrival(int step, int cell, int time, int cost) {}

    private final LanePosition position;
    private final Lanes lanes;
    private final CostToFood costToFood;
    private final int words;

    /** Ints, because a long is an object in a browser. */
    private final int[] sets;

    private final int[] setUsers = new int[WIDTH];
    private final int[] unused = new int[WIDTH];
    private final int[] ranks = new int[WINDOW / GRAIN];
    private final int[] endsOnCell;
    private final List<Arrival> arrivals = new ArrayList<>();
    private final int width;
    private final int mostPerCell;
    private final int finalists;

    private final PathEnd[] ends;
    private final PathEnd[] candidates;
    private final int[] chosen = new int[WIDTH];

    /** Pairs: a step's cell, and the step before it. */
    private int[] trail = new int[1024];

    private int steps;
    private int endCount;
    private int candidateCount;
    private int unusedCount;
    private int bound;
    private int leading;

    BeamSearch(LanePosition position) {
        this.position = position;
        lanes = position.lanes;
        costToFood = new CostToFood(position);
        words = (lanes.places + 63) / 64 * 2;
        mostPerCell = lanes.graph.floor <= MAX_CELLS_FOR_PAIRS ? 2 : 1;
        // On a vast field each fork and each second look is dear.
        width = Math.min(
                Math.min(lanes.isTwoWay() ? TWO_WAY_WIDTH : WIDTH, mostPerCell * lanes.graph.floor),
                6 + 120_000 / words);
        finalists = Math.min(FINALISTS, 1 + 40_000 / lanes.graph.floor);

        ends = ends(width);
        candidates = ends(width << lanes.exitBits);
        sets = new int[width * words];
        endsOnCell = new int[lanes.graph.cells];
    }

    private static PathEnd[] ends(int count) {
        PathEnd[] ends = new PathEnd[count];
        Arrays.setAll(ends, i -> new PathEnd());
        return ends;
    }

    /** The cheapest first. There may be none. */
    List<Result> search() {
        start();
        for (int time = 1; endCount > 0 && time <= lanes.graph.floor; time++) {
            candidateCount = 0;
            leading = Integer.MAX_VALUE;
            for (int i = 0; i < endCount; i++) {
                int cell = ends[i].cell;
                for (int exit = cell << lanes.exitBits; exit < (cell + 1) << lanes.exitBits; exit++) {
                    grow(ends[i], exit, time);
                }
            }
            keep(choose());
        }
        arrivals.sort(Comparator.comparingInt(Arrival::cost));
        List<Result> results = new ArrayList<>();
        for (Arrival arrival : arrivals) {
            if (results.size() < finalists && arrival.cost() <= bound) {
                results.add(new Result(path(arrival), arrival.cost()));
            }
        }
        return results;
    }

    private void start() {
        costToFood.reset();
        arrivals.clear();
        steps = 0;
        bound = Integer.MAX_VALUE;
        unusedCount = 0;
        for (int set = width - 1; set > 0; set--) {
            unused[unusedCount++] = set;
        }
        Arrays.fill(sets, 0, words, 0);
        PathEnd root = ends[0];
        root.cell = position.body.head();
        root.earliest = 0;
        root.penalties = 0;
        root.table = 0;
        root.set = 0;
        root.step = NONE;
        endCount = 1;
    }

    private boolean holds(PathEnd end, int place) {
        return (sets[end.set * words + (place >> 5)] & (1 << place)) != 0;
    }

    private void hold(PathEnd end, int place) {
        sets[end.set * words + (place >> 5)] |= 1 << place;
    }

    private void grow(PathEnd end, int exit, int time) {
        int cell = lanes.target[exit];
        if (cell == NONE || position.release[cell] > time || holds(end, cell)) {
            return;
        }
        int earliest = Math.max(end.earliest, time + costToFood.least[cell]);
        int mate = lanes.mate[end.cell];
        boolean mateOnPath = mate != NONE && holds(end, mate);
        if (mate != NONE && !mateOnPath && position.laid[mate] <= earliest) {
            if (holds(end, lanes.entered[exit])) {
                return;
            }
            earliest = Math.max(earliest, position.laid[lanes.entered[exit]]);
        }
        int penalties = end.penalties + position.penalty(exit, earliest, mateOnPath);
        if (costToFood.least[cell] == 0) {
            int cost = time * Weights.MOVE + penalties;
            if (earliest == time && cost <= bound) {
                arrivals.add(new Arrival(end.step, cell, time, cost));
                bound = Math.min(bound, cost + SLACK);
            }
            return;
        }
        int table = costToFood.table(cell, time, earliest, end.table);
        int estimate = penalties + costToFood.estimate(table, cell, time, earliest);
        if (estimate <= bound) {
            PathEnd candidate = candidates[candidateCount++];
            candidate.cell = cell;
            candidate.earliest = earliest;
            candidate.penalties = penalties;
            candidate.table = table;
            candidate.estimate = estimate;
            candidate.set = end.set;
            candidate.step = end.step;
            leading = Math.min(leading, estimate);
        }
    }

    /** Picks the best candidates by a counting sort. Few may share a cell, so that the beam tries different ways. */
    private int choose() {
        int last = -1;
        for (int i = 0; i < candidateCount; i++) {
            int behind = candidates[i].estimate - leading;
            if (behind < WINDOW) {
                int rank = behind / GRAIN;
                while (last < rank) {
                    ranks[++last] = NONE;
                }
                candidates[i].peer = ranks[rank];
                ranks[rank] = i;
            }
        }
        int count = 0;
        int room = Math.min(
                width, Math.max(LEAST_WIDTH, steps < BUDGET ? WIDTH : WIDTH / 2 * BUDGET / steps * BUDGET / steps));
        for (int rank = 0; rank <= last && count < room; rank++) {
            for (int i = ranks[rank]; i != NONE && count < room; i = candidates[i].peer) {
                if (endsOnCell[candidates[i].cell] < mostPerCell) {
                    endsOnCell[candidates[i].cell]++;
                    setUsers[candidates[i].set]++;
                    chosen[count++] = i;
                }
            }
        }
        return count;
    }

    /** Makes path ends of the chosen candidates. A set of places is copied only where a path forks. */
    private void keep(int count) {
        for (int i = 0; i < endCount; i++) {
            if (setUsers[ends[i].set] == 0) {
                unused[unusedCount++] = ends[i].set;
            }
        }
        if (2 * (steps + count) > trail.length) {
            trail = Arrays.copyOf(trail, 4 * (steps + count));
        }
        for (int i = 0; i < count; i++) {
            PathEnd end = candidates[chosen[i]];
            candidates[chosen[i]] = ends[i];
            ends[i] = end;
            if (--setUsers[end.set] > 0) {
                int copy = unused[--unusedCount];
                System.arraycopy(sets, end.set * words, sets, copy * words, words);
                end.set = copy;
            }
            hold(end, end.cell);
            hold(end, lanes.block[end.cell]);
            hold(end, lanes.corner[end.cell]);
            endsOnCell[end.cell] = 0;
            trail[2 * steps] = end.cell;
            trail[2 * steps + 1] = end.step;
            end.step = steps++;
        }
        endCount = count;
        if (count > 0) {
            costToFood.reach(ends[0].table);
        }
    }

    private int[] path(Arrival arrival) {
        int[] path = new int[arrival.time()];
        path[path.length - 1] = arrival.cell();
        for (int i = path.length - 2, step = arrival.step(); i >= 0; i--, step = trail[2 * step + 1]) {
            path[i] = trail[2 * step];
        }
        return path;
    }
}
