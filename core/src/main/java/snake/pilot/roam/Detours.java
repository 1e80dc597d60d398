package snake.pilot.roam;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Random;
import java.util.function.IntUnaryOperator;
import snake.pilot.grid.EntryTimes;
import snake.pilot.grid.FloorGraph;

/** Improves the stretch of a {@link Loop} just ahead of the snake, by trying random ways round short parts of it. */
final class Detours {
    /** The most cells that a detour takes in, and the most that it leaves out. */
    private static final int LONGEST = 12;

    private static final int SWEEPS = 6;

    /** A detour may lose up to this much worth, so that the loop keeps changing. */
    private static final int NOISE = 3;

    private final FloorGraph graph;
    private final Random random;
    private final int[] ahead = new int[LONGEST + 1];
    private final int[] walk = new int[LONGEST];

    Detours(FloorGraph graph, Random random) {
        this.graph = graph;
        this.random = random;
    }

    /** Changes the next {@code span} cells for ones of more {@code worth}. It spends slack, down to {@code margin}. */
    void improve(Loop loop, EntryTimes times, int span, IntUnaryOperator worth, int margin) {
        int head = times.body.head();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            int cell = head;
            for (int i = 0; i < span && (i == 0 || cell != head); i++) {
                tryFrom(loop, times, cell, worth, margin);
                cell = loop.after(cell);
            }
        }
    }

    private void tryFrom(Loop loop, EntryTimes times, int from, IntUnaryOperator worth, int margin) {
        int known = 0;
        for (int cell = from; known < ahead.length && (known == 0 || cell != times.body.head()); ) {
            cell = loop.after(cell);
            ahead[known++] = cell;
        }
        int best = -1 - random.nextInt(NOISE);
        int taken = 0;
        int skipped = 0;
        int gain = 0;
        boolean eats = false;
        for (int length = 0, end = from; end != NONE; length++) {
            int lost = 0;
            for (int i = 0; i < known; i++) {
                if (length + i > 0 && gain - lost > best && graph.side(end, ahead[i]) != NONE) {
                    best = gain - lost;
                    taken = length;
                    skipped = i;
                }
                lost += worth.applyAsInt(ahead[i]);
            }
            end = length == LONGEST ? NONE : step(loop, times, end, length);
            if (end != NONE) {
                walk[length] = end;
                gain += worth.applyAsInt(end);
                eats |= times.isFood(end);
            }
        }
        if (taken + skipped == 0) {
            return;
        }
        // Only a short cut or a meal can cost slack.
        boolean costs = taken < skipped || eats;
        int least = costs ? Math.min(margin, loop.slack(times)) : 0;
        loop.reroute(from, walk, taken, ahead[skipped]);
        if (costs && loop.slack(times) < least) {
            loop.reroute(from, ahead, skipped, ahead[skipped]);
        }
    }

    /** A random spare neighbour that is not yet on the walk, or {@link FloorGraph#NONE}. */
    private int step(Loop loop, EntryTimes times, int from, int length) {
        int firstSide = random.nextInt(4);
        for (int i = 0; i < 4; i++) {
            int cell = graph.next(from, i ^ firstSide);
            boolean open = loop.isSpare(times, cell);
            for (int k = 0; open && k < length; k++) {
                open = walk[k] != cell;
            }
            if (open) {
                return cell;
            }
        }
        return NONE;
    }
}
