package snake.pilot.hunter;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import snake.pilot.grid.FloorGraph;

/** The flood for any field, with every set in an array of ints. */
final class WideTerritory extends Territory {
    /** The cells from which a step leads so many cells on. */
    @SuppressWarnings("ArrayRecordComponent") // Shifts are never compared.
    private record Shift(int by, int[] from) {}

    private final Ground ground;
    private final Shift[] shifts;
    private final int[] free;
    private final int[] ownNew;
    private final int[] rivalNew;

    WideTerritory(Ground ground) {
        super(ground);
        this.ground = ground;
        free = new int[ground.words];
        ownNew = new int[ground.words];
        rivalNew = new int[ground.words];
        // Four on a plain field, and eight if its edges join.
        Map<Integer, Shift> found = new HashMap<>();
        for (int cell = 0; cell < ground.graph.cells; cell++) {
            for (int side = 0; side < 4; side++) {
                int next = ground.graph.next(cell, side);
                if (next != FloorGraph.NONE) {
                    Bits.add(
                            found.computeIfAbsent(next - cell, by -> new Shift(by, new int[ground.words]))
                                    .from(),
                            0,
                            cell);
                }
            }
        }
        shifts = found.values().toArray(new Shift[0]);
    }

    @Override
    void flood(SearchBoard board, int lead) {
        int[] own = cells[0];
        int[] rival = cells[1];
        for (int i = 0; i < free.length; i++) {
            free[i] = ground.floor[i] & ~board.frame[board.occupied + i];
            own[i] = 0;
            rival[i] = 0;
        }
        for (int snake = 0; snake < board.snakes; snake++) {
            if (board.lives(snake)) {
                Bits.add(snake == 0 ? own : rival, 0, board.head(snake));
            }
        }
        toFood[0] = 0;
        toFood[1] = 0;
        boolean grew = true;
        for (int step = 1; step <= MAX_STEPS && grew; step++) {
            if (step <= TAIL_STEPS) {
                freeTails(board, step);
            }
            spread(own, rival);
            grew = claim(board, lead, step);
            if (step <= NEAR_STEPS) {
                near[0] = count(own);
                near[1] = count(rival);
            }
        }
    }

    private void freeTails(SearchBoard board, int step) {
        for (int snake = 0; snake < board.snakes; snake++) {
            int cell = board.lives(snake) ? board.vacated(snake, step) : FloorGraph.NONE;
            if (cell != FloorGraph.NONE && cell != board.head(snake) && Bits.has(ground.floor, 0, cell)) {
                Bits.add(free, 0, cell);
            }
        }
    }

    private void spread(int[] own, int[] rival) {
        Arrays.fill(ownNew, 0);
        Arrays.fill(rivalNew, 0);
        for (Shift shift : shifts) {
            int words = shift.by() >> 5;
            int bits = shift.by() & 31;
            int[] from = shift.from();
            for (int i = 0; i < from.length; i++) {
                int ours = own[i] & from[i];
                int theirs = rival[i] & from[i];
                if ((ours | theirs) != 0) {
                    int to = i + words;
                    if (to >= 0) {
                        ownNew[to] |= ours << bits;
                        rivalNew[to] |= theirs << bits;
                    }
                    if (bits != 0 && to + 1 < from.length) {
                        ownNew[to + 1] |= ours >>> -bits;
                        rivalNew[to + 1] |= theirs >>> -bits;
                    }
                }
            }
        }
    }

    /** Returns whether either side reached a new cell. */
    private boolean claim(SearchBoard board, int lead, int step) {
        int reached = 0;
        for (int i = 0; i < free.length; i++) {
            int ours = ownNew[i] & free[i];
            int theirs = rivalNew[i] & free[i];
            reached |= ours | theirs;
            free[i] &= ~(ours | theirs);
            cells[0][i] |= lead > 0 ? ours : ours & ~theirs;
            cells[1][i] |= lead < 0 ? theirs : theirs & ~ours;
            int food = board.frame[board.food + i];
            if (toFood[0] == 0 && (cells[0][i] & food) != 0) {
                toFood[0] = step;
            }
            if (toFood[1] == 0 && (cells[1][i] & food) != 0) {
                toFood[1] = step;
            }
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
