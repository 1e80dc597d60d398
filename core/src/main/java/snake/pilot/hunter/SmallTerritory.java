package snake.pilot.hunter;

import snake.pilot.grid.FloorGraph;

/** The flood for a field of up to 128 cells whose edges do not join, with every set in two longs. */
final class SmallTerritory extends Territory {
    private final Ground ground;
    private final int width;
    private final long notFirstLow;
    private final long notFirstHigh;
    private final long notLastLow;
    private final long notLastHigh;

    SmallTerritory(Ground ground) {
        super(ground);
        this.ground = ground;
        width = ground.graph.width;
        int[] first = new int[4];
        int[] last = new int[4];
        for (int row = 0; row < ground.graph.cells; row += width) {
            Bits.add(first, 0, row);
            Bits.add(last, 0, row + width - 1);
        }
        notFirstLow = ~join(first, 0);
        notFirstHigh = ~join(first, 2);
        notLastLow = ~join(last, 0);
        notLastHigh = ~join(last, 2);
    }

    static boolean fits(Ground ground) {
        return ground.graph.cells <= 128 && ground.graph.width < 64 && !ground.wraps;
    }

    private static long join(int[] words, int at) {
        return (words[at] & 0xFFFFFFFFL) | ((long) words[at + 1] << 32);
    }

    private static long low(int cell) {
        return cell >> 6 == 0 ? 1L << cell : 0;
    }

    private static long high(int cell) {
        return cell >> 6 == 1 ? 1L << cell : 0;
    }

    private long spreadLow(long low, long high) {
        return ((low & notLastLow) << 1)
                | ((low & notFirstLow) >>> 1)
                | ((high & notFirstHigh) << 63)
                | (low << width)
                | (low >>> width)
                | (high << -width);
    }

    private long spreadHigh(long low, long high) {
        return ((high & notLastHigh) << 1)
                | ((high & notFirstHigh) >>> 1)
                | ((low & notLastLow) >>> 63)
                | (high << width)
                | (high >>> width)
                | (low >>> -width);
    }

    @Override
    void flood(SearchBoard board, int lead) {
        long floorLow = join(ground.floor, 0);
        long floorHigh = join(ground.floor, 2);
        long freeLow = floorLow & ~join(board.frame, board.occupied);
        long freeHigh = floorHigh & ~join(board.frame, board.occupied + 2);
        long foodLow = join(board.frame, board.food);
        long foodHigh = join(board.frame, board.food + 2);
        long ownLow = low(board.head(0));
        long ownHigh = high(board.head(0));
        long rivalLow = 0;
        long rivalHigh = 0;
        for (int snake = 1; snake < board.snakes; snake++) {
            if (board.lives(snake)) {
                rivalLow |= low(board.head(snake));
                rivalHigh |= high(board.head(snake));
            }
        }
        long ownYields = lead > 0 ? 0 : -1;
        long rivalYields = lead < 0 ? 0 : -1;
        toFood[0] = 0;
        toFood[1] = 0;
        for (int step = 1; step <= MAX_STEPS; step++) {
            for (int snake = 0; snake < board.snakes && step <= TAIL_STEPS; snake++) {
                int cell = board.lives(snake) ? board.vacated(snake, step) : FloorGraph.NONE;
                freeLow |= low(cell) & floorLow & ~(ownLow | rivalLow);
                freeHigh |= high(cell) & floorHigh & ~(ownHigh | rivalHigh);
            }
            long ownNewLow = spreadLow(ownLow, ownHigh) & freeLow;
            long ownNewHigh = spreadHigh(ownLow, ownHigh) & freeHigh;
            long rivalNewLow = spreadLow(rivalLow, rivalHigh) & freeLow;
            long rivalNewHigh = spreadHigh(rivalLow, rivalHigh) & freeHigh;
            freeLow &= ~(ownNewLow | rivalNewLow);
            freeHigh &= ~(ownNewHigh | rivalNewHigh);
            ownLow |= ownNewLow & ~(rivalNewLow & ownYields);
            ownHigh |= ownNewHigh & ~(rivalNewHigh & ownYields);
            rivalLow |= rivalNewLow & ~(ownNewLow & rivalYields);
            rivalHigh |= rivalNewHigh & ~(ownNewHigh & rivalYields);
            if (toFood[0] == 0 && ((ownLow & foodLow) | (ownHigh & foodHigh)) != 0) {
                toFood[0] = step;
            }
            if (toFood[1] == 0 && ((rivalLow & foodLow) | (rivalHigh & foodHigh)) != 0) {
                toFood[1] = step;
            }
            if (step <= NEAR_STEPS) {
                near[0] = Long.bitCount(ownLow) + Long.bitCount(ownHigh);
                near[1] = Long.bitCount(rivalLow) + Long.bitCount(rivalHigh);
            }
            if ((ownNewLow | ownNewHigh | rivalNewLow | rivalNewHigh) == 0) {
                break;
            }
        }
        split(cells[0], ownLow, ownHigh);
        split(cells[1], rivalLow, rivalHigh);
    }

    private static void split(int[] words, long low, long high) {
        words[0] = (int) low;
        words[1] = (int) (low >>> 32);
        words[2] = (int) high;
        words[3] = (int) (high >>> 32);
    }
}
