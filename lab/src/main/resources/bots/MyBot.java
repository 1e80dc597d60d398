import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Pilot;
import snake.engine.View;

/** A Snake bot. It heads for the food and looks just one move ahead. Make it smarter! */
public class MyBot implements Pilot {
    // Each game gets a new MyBot, so fields can remember things from move to move.
    // What you print with System.out or System.err is your log. The game shows its last lines.

    @Override
    public Direction move(View view) {
        Direction best = view.you().heading();
        int least = Integer.MAX_VALUE;
        for (Direction move : view.safeMoves()) {
            Cell next = view.next(view.you().head(), move);
            // See also view.isFree(cell), view.you().body(), view.rivals() and view.after(move, seed).
            int distance = view.food().stream().mapToInt(next::distanceTo).min().orElse(0);
            if (distance < least) {
                best = move;
                least = distance;
            }
        }
        return best;
    }
}
