package snake.pilot.grid;

import snake.engine.View;

/** How long the closing wall leaves each cell open. Moves are counted from the turn that the view shows. */
public final class ClosingTimes {
    /** A cell that closes sooner than this after a head gets there is a way through, but no room to live in. */
    private static final int LASTING = 25;

    /** The turn on which each cell closes; empty if no wall closes in. */
    private final long[] turns;

    private final int firstMove;
    private long now;

    public ClosingTimes(FloorGraph graph, View view) {
        firstMove = view.rules().closeIn();
        turns = new long[firstMove > 0 ? graph.cells : 0];
        for (int cell = 0; cell < turns.length; cell++) {
            turns[cell] = view.turn() + view.movesUntilClosed(graph.cell(cell));
        }
    }

    public void update(View view) {
        now = view.turn();
    }

    /** Whether a head that is on a cell after so many moves lives. */
    public boolean isOpen(int cell, int move) {
        return turns.length == 0 || now + move < turns[cell];
    }

    public boolean hasBegun() {
        return firstMove > 0 && now >= firstMove;
    }

    public boolean lasts(int cell, int move) {
        return isOpen(cell, move + LASTING);
    }
}
