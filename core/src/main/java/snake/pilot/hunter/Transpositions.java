package snake.pilot.hunter;

/** What earlier searches found in a position: its value, the best move, and the best reply to each move. */
final class Transpositions {
    static final int NOT_FOUND = -1;
    static final int AT_LEAST = 1;
    static final int AT_MOST = 2;

    private static final int CHECK = 0;
    private static final int VALUE = 1;
    /** The search's number, the depth and the bounds. */
    private static final int VALIDITY = 2;

    private static final int MOVES = 3;

    private final int[] entries;
    private int search;

    Transpositions(int sizeBits) {
        entries = new int[4 << sizeBits];
    }

    /** Food appears between two searches, so from then on old entries only order the moves. */
    void startSearch() {
        search = (search + 1) & 0xFFFFF;
    }

    private int slot(SearchBoard board) {
        return (board.hash() << 2) & (entries.length - 1);
    }

    /** Health is no part of the board's hash. */
    private static int check(SearchBoard board) {
        return board.check() + 101 * board.health(0) + board.health(1);
    }

    int find(SearchBoard board) {
        int slot = slot(board);
        return entries[slot + CHECK] == check(board) ? slot : NOT_FOUND;
    }

    /** Whether the entry's value answers a search of this depth and window. */
    boolean settles(int slot, int depth, int alpha, int beta) {
        int validity = entries[slot + VALIDITY];
        int value = value(slot);
        boolean atLeast = (validity & AT_LEAST) != 0;
        boolean atMost = (validity & AT_MOST) != 0;
        return validity >> 10 == search
                && ((validity >> 2) & 0xFF) >= depth
                && ((atLeast && (atMost || value >= beta)) || (atMost && value <= alpha));
    }

    int value(int slot) {
        return entries[slot + VALUE];
    }

    /** As {@link #store} was given them. */
    int moves(int slot) {
        return entries[slot + MOVES];
    }

    void store(SearchBoard board, int depth, int bounds, int value, int moves) {
        int slot = slot(board);
        entries[slot + CHECK] = check(board);
        entries[slot + VALUE] = value;
        entries[slot + VALIDITY] = (search << 10) | (depth << 2) | bounds;
        entries[slot + MOVES] = moves;
    }
}
