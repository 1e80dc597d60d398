package snake.pilot.hunter;

import java.util.function.BooleanSupplier;

/**
 * Alpha-beta over whole turns. The rivals choose after seeing the hunter's move, and together against it, so a value is one
 * that the hunter is sure of although all really move at once. {@link RivalMoves} says which rivals take part in that.
 */
final class Search {
    static final int WIN = 1_000_000;
    /** A value beyond this is a proved end. */
    static final int DECIDED = WIN - 1000;

    /** Well under even, or it would meet every rival of its own length head on at the first food. */
    private static final int DRAW = -1500;

    private static final int MAX_EXTENSIONS = 4;
    /** From this depth on, a move that is not the first to be tried must pass a search of one turn less. Most fail it. */
    private static final int SCREENING_DEPTH = 3;

    /** A position's known moves are sets of sides, four bits each: the first rival's reply to each side, and then the best side. */
    private static final int BEST = 4;

    final SearchBoard board;
    long nodes;

    private final Evaluation evaluation;
    private final Transpositions table;
    private final int[][] sides = new int[SearchBoard.MAX_PLY][SearchBoard.MAX_SNAKES];
    /** At each ply, a bit for each rival that tries all its moves. */
    private final int[] opponents = new int[SearchBoard.MAX_PLY];

    private final int[] known = new int[SearchBoard.MAX_PLY];
    /** How well each side did from each cell, for the hunter and for its rivals. */
    private final int[] history;

    private BooleanSupplier spent = () -> false;
    private int untilCheck;
    private boolean stopped;

    Search(SearchBoard board, Evaluation evaluation, Transpositions table) {
        this.board = board;
        this.evaluation = evaluation;
        this.table = table;
        history = new int[8 * board.ground.graph.cells];
    }

    /** Readies a search of the board's position. */
    void start() {
        table.startSearch();
        nodes = 0;
        stopped = false;
        untilCheck = 0;
        known[0] = 0;
        spent = () -> false;
        for (int i = 0; i < history.length; i++) {
            history[i] /= 4;
        }
    }

    /** From now on it asks this now and then. Once that says yes, values mean nothing. */
    void stopWhen(BooleanSupplier budgetSpent) {
        spent = budgetSpent;
        stopped = false;
        untilCheck = 0;
    }

    boolean isStopped() {
        return stopped;
    }

    /** The value of going to a side from the board's position. */
    int afterMove(int side, int depth, int alpha, int beta) {
        chooseOpponents(depth);
        sides[0][0] = side;
        return reply(1, depth, 0, alpha, beta);
    }

    /** The same, if the nearest rival's move is known too. */
    int afterMoves(int side, int rivalSide, int depth) {
        chooseOpponents(depth);
        sides[0][0] = side;
        sides[0][1] = rivalSide;
        return reply(2, depth, 0, -WIN, WIN);
    }

    private int choose(int depth, int extended, int alpha, int beta) {
        nodes++;
        if (--untilCheck < 0) {
            untilCheck = 32;
            stopped = stopped || spent.getAsBoolean();
        }
        int ply = board.ply;
        if (!board.lives(0) || board.rivalsAlive() == 0) {
            return board.lives(0) ? WIN - ply : board.rivalsAlive() == 0 ? DRAW : ply - WIN;
        }
        if (depth > 0) {
            return tryMoves(depth, extended, alpha, beta);
        }
        return extended < MAX_EXTENSIONS && isSharp() ? tryMoves(1, extended + 1, alpha, beta) : evaluation.of(board);
    }

    /** Whether the next turn may end the game, which the evaluation would not see. */
    private boolean isSharp() {
        if (board.rivalsAlive() > 1) {
            return Integer.bitCount(board.sureSides(0)) < 2;
        }
        return Integer.bitCount(board.openSides(0)) < 2 || (board.lives(1) && Integer.bitCount(board.openSides(1)) < 2);
    }

    private int tryMoves(int depth, int extended, int alpha, int beta) {
        int ply = board.ply;
        int slot = table.find(board);
        if (slot != Transpositions.NOT_FOUND && table.settles(slot, depth, alpha, beta)) {
            return table.value(slot);
        }
        known[ply] = slot == Transpositions.NOT_FOUND ? 0 : table.moves(slot);
        chooseOpponents(depth);
        int hint = known[ply] >> (4 * BEST);
        int best = -WIN;
        for (int left = candidates(0); left != 0 && best < beta && !stopped; ) {
            int side = next(0, left, hint);
            left &= ~(1 << side);
            sides[ply][0] = side;
            int bar = Math.max(alpha, best);
            int value = best > -DECIDED && depth >= SCREENING_DEPTH ? reply(1, depth - 1, extended, bar, bar + 1) : WIN;
            if (value > bar) {
                value = reply(1, depth, extended, bar, beta);
            }
            if (value > best) {
                best = value;
                if (value > alpha) {
                    note(0, side, BEST, depth);
                }
            }
        }
        if (!stopped) {
            int bounds = (best > alpha ? Transpositions.AT_LEAST : 0) | (best < beta ? Transpositions.AT_MOST : 0);
            table.store(board, depth, bounds, best, known[ply]);
        }
        return best;
    }

    /** Also sets the moves of the other rivals, which are the same whatever the hunter does. */
    private void chooseOpponents(int depth) {
        opponents[board.ply] = RivalMoves.opponents(board, depth);
        for (int rival = 1; rival < board.snakes; rival++) {
            if (board.lives(rival) && (opponents[board.ply] >> rival & 1) == 0) {
                sides[board.ply][rival] = RivalMoves.plainSide(board, rival);
            }
        }
    }

    private int reply(int snake, int depth, int extended, int alpha, int beta) {
        int ply = board.ply;
        if (snake == board.snakes) {
            board.make(sides[ply]);
            int value = choose(depth - 1, extended, alpha, beta);
            board.unmake();
            return value;
        }
        if ((opponents[ply] >> snake & 1) == 0) {
            return reply(snake + 1, depth, extended, alpha, beta);
        }
        int own = sides[ply][0];
        boolean first = snake == Integer.numberOfTrailingZeros(opponents[ply]);
        int hint = first ? (known[ply] >> (4 * own)) & 15 : 0;
        int worst = WIN;
        for (int left = replies(snake); left != 0 && worst > alpha && !stopped; ) {
            int side = next(snake, left, hint);
            left &= ~(1 << side);
            sides[ply][snake] = side;
            int bar = Math.min(beta, worst);
            boolean screened = worst < DECIDED && depth >= SCREENING_DEPTH && ply > 0;
            int value = screened ? reply(snake + 1, depth - 1, extended, bar - 1, bar) : -WIN;
            if (value < bar) {
                value = reply(snake + 1, depth, extended, alpha, bar);
            }
            if (value < worst) {
                worst = value;
                if (value < beta && first) {
                    note(snake, side, own, depth);
                }
            }
        }
        return worst;
    }

    /**
     * In a crowd, a rival gains nothing by a meeting of heads that it cannot win. So the hunter plans as if rivals keep away
     * from those, but it does not stake the move that it is about to make on that.
     */
    private int replies(int rival) {
        int sure = board.ply > 0 && board.rivalsAlive() > 1 ? board.sureSides(rival) : 0;
        return sure != 0 ? sure : candidates(rival);
    }

    /** A snake with nowhere to go must still move. */
    int candidates(int snake) {
        return Math.max(1, board.openSides(snake));
    }

    private int next(int snake, int left, int hint) {
        if ((left & hint) != 0) {
            return Integer.numberOfTrailingZeros(hint);
        }
        int row = historyRow(snake);
        int best = -1;
        for (int side = 0; side < 4; side++) {
            if (((left >> side) & 1) != 0 && (best < 0 || history[row + side] > history[row + best])) {
                best = side;
            }
        }
        return best;
    }

    private int historyRow(int snake) {
        return 8 * board.head(snake) + (snake == 0 ? 0 : 4);
    }

    private void note(int snake, int side, int place, int depth) {
        history[historyRow(snake) + side] += depth;
        known[board.ply] = (known[board.ply] & ~(15 << (4 * place))) | (1 << (4 * place + side));
    }
}
