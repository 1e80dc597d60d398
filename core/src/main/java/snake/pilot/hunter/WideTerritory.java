package snake.pilot.hunter;

import java.util.Arrays;
import snake.pilot.grid.FloorGraph;

/** The flood for any field, with every set in an array of ints. */
final class WideTerritory extends Territory {
    private final Ground ground;
    /** Empty words before and after each set below, so that a shift by a row needs no bounds check. */
    private final int pad;

    private final int[] notFirst;
    private final int[] notLast;
    /** Pairs of cells across a joined edge. */
    private final int[] crossings;

    private final int[] own;
    private final int[] rival;
    private final int[] free;
    private final int[] ownNew;
    private final int[] rivalNew;

    WideTerritory(Ground ground) {
        super(ground);
        this.ground = ground;
        FloorGraph graph = ground.graph;
        pad = graph.width / 32 + 1;
        int words = ground.words + 2 * pad;
        notFirst = new int[words];
        notLast = new int[words];
        own = new int[words];
        rival = new int[words];
        free = new int[words];
        ownNew = new int[words];
        rivalNew = new int[words];
        int[] pairs = new int[4 * (graph.width + graph.height)];
        int count = 0;
        for (int cell = 0; cell < graph.cells; cell++) {
            if (cell % graph.width > 0) {
                Bits.add(notFirst, pad, cell);
                Bits.add(notLast, pad, cell - 1);
            }
            for (int side = 0; side < 4; side++) {
                int next = graph.next(cell, side);
                if (next != FloorGraph.NONE && graph.distanceWithinEdges(cell, next) > 1) {
                    pairs[count++] = cell;
                    pairs[count++] = next;
                }
            }
        }
        crossings = Arrays.copyOf(pairs, count);
    }

    @Override
    void flood(SearchBoard board, int lead) {
        for (int i = 0; i < ground.words; i++) {
            free[pad + i] = ground.floor[i] & ~board.frame[board.occupied + i];
            own[pad + i] = 0;
            rival[pad + i] = 0;
        }
        for (int snake = 0; snake < board.snakes; snake++) {
            if (board.lives(snake)) {
                Bits.add(snake == 0 ? own : rival, pad, board.head(snake));
            }
        }
        toFood[0] = 0;
        toFood[1] = 0;
        boolean grew = true;
        for (int step = 1; step <= MAX_STEPS && grew; step++) {
            if (step <= TAIL_STEPS) {
                freeTails(board, step);
            }
            spread(own, ownNew);
            spread(rival, rivalNew);
            grew = claim(board, lead, step);
            if (step == NEAR_STEPS || (step < NEAR_STEPS && !grew)) {
                near[0] = count(own);
                near[1] = count(rival);
            }
        }
        System.arraycopy(own, pad, cells[0], 0, ground.words);
        System.arraycopy(rival, pad, cells[1], 0, ground.words);
    }

    private void freeTails(SearchBoard board, int step) {
        for (int snake = 0; snake < board.snakes; snake++) {
            int cell = board.lives(snake) ? board.vacated(snake, step) : FloorGraph.NONE;
            if (cell != FloorGraph.NONE && cell != board.head(snake) && Bits.has(ground.floor, 0, cell)) {
                Bits.add(free, pad, cell);
            }
        }
    }

    private void spread(int[] from, int[] to) {
        int row = ground.graph.width >> 5;
        int bits = ground.graph.width & 31;
        for (int i = pad; i < from.length - pad; i++) {
            int right = ((from[i] << 1) | (from[i - 1] >>> 31)) & notFirst[i];
            int left = ((from[i] >>> 1) | (from[i + 1] << 31)) & notLast[i];
            // In two steps, since a shift by 32 is none.
            int down = (from[i - row] << bits) | ((from[i - row - 1] >>> 1) >>> (31 - bits));
            int up = (from[i + row] >>> bits) | ((from[i + row + 1] << 1) << (31 - bits));
            to[i] = right | left | down | up;
        }
        for (int i = 0; i < crossings.length; i += 2) {
            if (Bits.has(from, pad, crossings[i])) {
                Bits.add(to, pad, crossings[i + 1]);
            }
        }
    }

    /** Returns whether either side reached a new cell. */
    private boolean claim(SearchBoard board, int lead, int step) {
        int ownYields = lead > 0 ? 0 : -1;
        int rivalYields = lead < 0 ? 0 : -1;
        int[] frame = board.frame;
        int food = board.food - pad;
        int reached = 0;
        int ownFood = 0;
        int rivalFood = 0;
        for (int i = pad; i < free.length - pad; i++) {
            int ours = ownNew[i] & free[i];
            int theirs = rivalNew[i] & free[i];
            reached |= ours | theirs;
            free[i] &= ~(ours | theirs);
            own[i] |= ours & ~(theirs & ownYields);
            rival[i] |= theirs & ~(ours & rivalYields);
            ownFood |= own[i] & frame[food + i];
            rivalFood |= rival[i] & frame[food + i];
        }
        if (toFood[0] == 0 && ownFood != 0) {
            toFood[0] = step;
        }
        if (toFood[1] == 0 && rivalFood != 0) {
            toFood[1] = step;
        }
        return reached != 0;
    }

    private static int count(int[] words) {
        int count = 0;
        for (int word : words) {
            count += Integer.bitCount(word);
        }
        return count;
    }
}
