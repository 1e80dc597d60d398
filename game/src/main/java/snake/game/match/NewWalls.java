package snake.game.match;

import java.util.ArrayList;
import java.util.List;
import snake.engine.Cell;
import snake.engine.View;

/** What bots and learners are shown as wall, besides the level's own. */
public final class NewWalls {
    private NewWalls() {}

    /** The bricks, and then the other cells that have closed or close on the coming move. */
    public static List<Cell> of(View view) {
        List<Cell> taken = new ArrayList<>(view.closed());
        view.closing().stream().filter(cell -> view.movesUntilClosed(cell) == 1).forEach(taken::add);
        List<Cell> cells = new ArrayList<>(view.bricks());
        taken.removeAll(cells);
        cells.addAll(taken);
        return cells;
    }
}
