package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;
import snake.pilot.grid.Body;
import snake.pilot.grid.BucketQueue;

/** Estimates how far the next meal will be from a body, wherever the food may land. */
final class NextMealDistance {

    private final Lanes lanes;
    private final int[] release;
    private final int[] laid;

    /** For each cell, the first move on which the snake could eat there, and on which it could pass there. */
    private final int[] meal;

    private final int[] visit;
    private final BucketQueue queue;

    NextMealDistance(Lanes lanes) {
        this.lanes = lanes;
        release = new int[lanes.graph.cells];
        laid = new int[lanes.places];
        meal = new int[lanes.graph.cells];
        visit = new int[lanes.graph.cells];
        queue = new BucketQueue(lanes.target.length + lanes.graph.cells);
    }

    /** The mean, over the free cells, of the first move on which a meal there seems possible. */
    double meanMoves(Body body, int strays, int grace) {
        lanes.fillReleases(body, strays, grace, release, laid);
        Arrays.fill(meal, Integer.MAX_VALUE);
        int free = lanes.graph.floor - body.length();
        int left = free;
        double sum = 0;
        queue.add(body.head(), 0);
        meal[body.head()] = 0;
        visit[body.head()] = 0;
        for (int cell = queue.take(); cell != NONE; cell = queue.take()) {
            if (meal[cell] < queue.key() || left == 0) {
                continue;
            }
            if (release[cell] == 0) {
                sum += meal[cell];
                left--;
            }
            for (int exit = cell << lanes.exitBits; exit < (cell + 1) << lanes.exitBits; exit++) {
                int next = lanes.target[exit];
                if (next == NONE || meal[next] <= meal[cell]) {
                    continue;
                }
                int time = Math.max(visit[cell] + 1, release[next]);
                int earliest = Math.max(time, meal[cell]);
                int place = lanes.entered[exit];
                if (place != NONE && laid[place] > earliest && laid[lanes.mate[cell]] <= earliest) {
                    int detour = detour(body.length() - laid[place]);
                    if (laid[place] < time + detour) {
                        earliest = laid[place];
                    } else {
                        time += detour;
                        earliest = Math.max(earliest, time);
                    }
                }
                if (earliest < meal[next]) {
                    meal[next] = earliest;
                    visit[next] = time;
                    queue.add(next, earliest);
                }
            }
        }
        return sum / Math.max(1, free);
    }

    /**
     * The moves that it takes to get round a segment that bars the way, if the snake does not wait for it to go. It must fill
     * the pocket that it would close, and that reaches back along the body. Fitted to the meals of 40 games on 30x30.
     */
    private static int detour(int age) {
        return 4 + Math.max(0, age) * 3 / 4;
    }

    /** One free cell's part in the last mean. */
    int movesTo(int cell) {
        return meal[cell];
    }
}
