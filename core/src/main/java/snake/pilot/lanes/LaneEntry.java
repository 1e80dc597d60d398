package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import snake.pilot.grid.Body;
import snake.pilot.grid.EntryTimes;

/** Brings a body that somebody else laid onto the lanes: a walk by their rule, as long as the snake, that misses it. */
public final class LaneEntry {
    /** Slack to keep for food that appears on the way, once a meal on it is certain. */
    private static final int MARGIN = 2;

    private static final int STEPS_PER_SEGMENT = 12;

    private final Random random = new Random(1);

    /** The path up to its first meal, if any; or null if no way was found from here. */
    public int @Nullable [] find(Lanes lanes, Body body, int[] food, boolean mayEat) {
        if (body.head() == lanes.spare) {
            return null;
        }
        EntryTimes times = new EntryTimes(lanes.graph, body, food);
        Walk walk = new Walk(lanes, body.head());
        int[] delay = new int[lanes.graph.floor + 1];
        int wanted = body.length() + body.growth();
        for (int steps = STEPS_PER_SEGMENT * wanted + 100;
                steps > 0 && walk.length() < wanted + delay[walk.length()];
                steps--) {
            int time = walk.length();
            int exit = 2 * walk.last() + random.nextInt(2);
            exit = isOpen(lanes, walk, times, exit, time - delay[time], mayEat) ? exit : exit ^ 1;
            if (isOpen(lanes, walk, times, exit, time - delay[time], mayEat)) {
                walk.add(lanes.target[exit]);
                delay[time + 1] = times.isFood(walk.last()) ? Math.max(MARGIN, delay[time]) + 1 : delay[time];
            } else {
                // Mostly a little way back, and now and then a long way, since the wrong turn may lie anywhere.
                for (int back = Math.min(time - 1, 1 << random.nextInt(9)); back > 0; back--) {
                    walk.retreat();
                }
            }
        }
        if (walk.length() < Math.max(2, wanted + delay[walk.length()])) {
            return null;
        }
        int[] path = walk.from(1);
        int end = 1;
        while (end < path.length && !times.isFood(path[end - 1])) {
            end++;
        }
        return Arrays.copyOf(path, end);
    }

    private static boolean isOpen(Lanes lanes, Walk walk, EntryTimes times, int exit, int time, boolean mayEat) {
        int cell = lanes.target[exit];
        return cell != NONE
                && walk.isSafe(exit)
                && times.opens(cell) <= Math.max(0, time)
                && (mayEat || !times.isFood(cell));
    }
}
