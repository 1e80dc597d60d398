package snake.pilot;

import static snake.pilot.Field.NONE;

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
final class Beam {
    /** The most paths kept at each move. */
    private static final int WIDTH = 400;

    /** Up to this many cells, two paths may end on one cell. On more, the beam is needed to spread out. */
    private static final int ROOMY = 2000;

    /** Paths that look this much worse than the best are dropped. */
    private static final int WINDOW = 300 * Weights.MOVE;

    /** Finished paths this close to the cheapest are worth a second look. */
    private static final int SLACK = 8 * Weights.MOVE;

    private static final int FINALISTS = 16;

    /** Costs this close count as equal. */
    private static final int GRAIN = Weights.MOVE / 4;

    /** After this many steps in all, the beam narrows toward its least width, which bounds the time of a decision. */
    private static final int BUDGET = 40_000;

    private static final int LEAST_WIDTH = 24;

    /** A path to the food, without the head's own cell. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Find(int[] path, int cost) {}

    /** The end of a path. Tips are reused, so that the search allocates nothing. */
    private static final class Tip {
        int cell;

        /** The first move on which it may eat. */
        int earliest;

        int tolls;
        int chart;

        /** The estimated cost of the whole path. */
        int promise;

        /** Which of the {@link #sets} holds the cells, blocks and corners of its path. */
        int set;

        /** Its last step in {@link #trail}. */
        int step;

        /** The next tip of the same rank. */
        int peer;
    }

    private record Arrival(int step, int cell, int time, int cost) {}

    private final Position position;
    private final Lanes lanes;
    private final Compass compass;
    private final int words;
    private final long[] sets;
    private final int[] heirs = new int[WIDTH];
    private final int[] unused = new int[WIDTH];
    private final int[] ranks = new int[WINDOW / GRAIN];
    private final int[] crowds;
    private final List<Arrival> arrivals = new ArrayList<>();
    private final int width;
    private final int crowd;
    private final int finalists;

    private final Tip[] tips;
    private final Tip[] shoots;
    private final int[] chosen = new int[WIDTH];

    /** Pairs: a step's cell, and the step before it. */
    private int[] trail = new int[1024];

    private int steps;
    private int tipCount;
    private int shootCount;
    private int unusedCount;
    private int bound;
    private int leading;

    Beam(Position position) {
        this.position = position;
        lanes = position.lanes;
        compass = new Compass(position);
        words = (lanes.places + 63) / 64;
        crowd = lanes.field.floor <= ROOMY ? 2 : 1;
        // On a vast field each fork and each second look is dear.
        width = Math.min(Math.min(WIDTH, crowd * lanes.field.floor), 6 + 60_000 / words);
        finalists = Math.min(FINALISTS, 1 + 40_000 / lanes.field.floor);

        tips = tips(width);
        shoots = tips(2 * width);
        sets = new long[width * words];
        crowds = new int[lanes.field.cells];
    }

    private static Tip[] tips(int count) {
        Tip[] tips = new Tip[count];
        Arrays.setAll(tips, i -> new Tip());
        return tips;
    }

    /** The cheapest first. There may be none. */
    List<Find> search() {
        start();
        for (int time = 1; tipCount > 0 && time <= lanes.field.floor; time++) {
            shootCount = 0;
            leading = Integer.MAX_VALUE;
            for (int i = 0; i < tipCount; i++) {
                grow(tips[i], 2 * tips[i].cell, time);
                grow(tips[i], 2 * tips[i].cell + 1, time);
            }
            adopt(choose());
        }
        arrivals.sort(Comparator.comparingInt(Arrival::cost));
        List<Find> finds = new ArrayList<>();
        for (Arrival arrival : arrivals) {
            if (finds.size() < finalists && arrival.cost() <= bound) {
                finds.add(new Find(path(arrival), arrival.cost()));
            }
        }
        return finds;
    }

    private void start() {
        compass.reset();
        arrivals.clear();
        steps = 0;
        bound = Integer.MAX_VALUE;
        unusedCount = 0;
        for (int set = width - 1; set > 0; set--) {
            unused[unusedCount++] = set;
        }
        Arrays.fill(sets, 0, words, 0);
        Tip root = tips[0];
        root.cell = position.body.head();
        root.earliest = 0;
        root.tolls = 0;
        root.chart = 0;
        root.set = 0;
        root.step = NONE;
        tipCount = 1;
    }

    private boolean holds(Tip tip, int place) {
        return (sets[tip.set * words + (place >> 6)] & (1L << place)) != 0;
    }

    private void hold(Tip tip, int place) {
        sets[tip.set * words + (place >> 6)] |= 1L << place;
    }

    private void grow(Tip tip, int exit, int time) {
        int cell = lanes.target[exit];
        if (cell == NONE || position.release[cell] > time || holds(tip, cell)) {
            return;
        }
        int earliest = Math.max(tip.earliest, time + compass.least[cell]);
        int mate = lanes.mate[tip.cell];
        boolean mateOnPath = mate != NONE && holds(tip, mate);
        if (mate != NONE && !mateOnPath && position.release[mate] <= earliest) {
            if (holds(tip, lanes.entered[exit])) {
                return;
            }
            earliest = Math.max(earliest, position.release[lanes.entered[exit]]);
        }
        int tolls = tip.tolls + position.toll(exit, earliest, mateOnPath);
        if (compass.least[cell] == 0) {
            int cost = time * Weights.MOVE + tolls;
            if (earliest == time && cost <= bound) {
                arrivals.add(new Arrival(tip.step, cell, time, cost));
                bound = Math.min(bound, cost + SLACK);
            }
            return;
        }
        int chart = compass.chart(cell, time, earliest, tip.chart);
        int promise = tolls + compass.estimate(chart, cell, time, earliest);
        if (promise <= bound) {
            Tip shoot = shoots[shootCount++];
            shoot.cell = cell;
            shoot.earliest = earliest;
            shoot.tolls = tolls;
            shoot.chart = chart;
            shoot.promise = promise;
            shoot.set = tip.set;
            shoot.step = tip.step;
            leading = Math.min(leading, promise);
        }
    }

    /** Picks the best shoots by a counting sort. Few may share a cell, so that the beam tries different ways. */
    private int choose() {
        int last = -1;
        for (int i = 0; i < shootCount; i++) {
            int behind = shoots[i].promise - leading;
            if (behind < WINDOW) {
                int rank = behind / GRAIN;
                while (last < rank) {
                    ranks[++last] = NONE;
                }
                shoots[i].peer = ranks[rank];
                ranks[rank] = i;
            }
        }
        int count = 0;
        int room = Math.min(
                width, Math.max(LEAST_WIDTH, steps < BUDGET ? WIDTH : WIDTH / 2 * BUDGET / steps * BUDGET / steps));
        for (int rank = 0; rank <= last && count < room; rank++) {
            for (int i = ranks[rank]; i != NONE && count < room; i = shoots[i].peer) {
                if (crowds[shoots[i].cell] < crowd) {
                    crowds[shoots[i].cell]++;
                    heirs[shoots[i].set]++;
                    chosen[count++] = i;
                }
            }
        }
        return count;
    }

    /** Makes tips of the chosen shoots. A set of places is copied only where a path forks. */
    private void adopt(int count) {
        for (int i = 0; i < tipCount; i++) {
            if (heirs[tips[i].set] == 0) {
                unused[unusedCount++] = tips[i].set;
            }
        }
        if (2 * (steps + count) > trail.length) {
            trail = Arrays.copyOf(trail, 4 * (steps + count));
        }
        for (int i = 0; i < count; i++) {
            Tip tip = shoots[chosen[i]];
            shoots[chosen[i]] = tips[i];
            tips[i] = tip;
            if (--heirs[tip.set] > 0) {
                int copy = unused[--unusedCount];
                System.arraycopy(sets, tip.set * words, sets, copy * words, words);
                tip.set = copy;
            }
            hold(tip, tip.cell);
            hold(tip, lanes.block[tip.cell]);
            hold(tip, lanes.corner[tip.cell]);
            crowds[tip.cell] = 0;
            trail[2 * steps] = tip.cell;
            trail[2 * steps + 1] = tip.step;
            tip.step = steps++;
        }
        tipCount = count;
        if (count > 0) {
            compass.reach(tips[0].chart);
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
