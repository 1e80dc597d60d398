package snake.pilot;

import java.util.List;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Pilot;
import snake.engine.View;

/** Takes the first of the safe moves that end nearest to a food. It looks no further, on purpose. */
final class Greedy implements Pilot {
    @Override
    public Direction move(View view) {
        List<Cell> food = view.food();
        Direction best = view.you().heading();
        long least = Long.MAX_VALUE;
        for (Direction move : view.safeMoves()) {
            int distance = nearest(view.next(view.you().head(), move), food);
            if (distance < least) {
                best = move;
                least = distance;
            }
        }
        return best;
    }

    private static int nearest(Cell from, List<Cell> food) {
        int nearest = Integer.MAX_VALUE;
        for (Cell cell : food) {
            nearest = Math.min(nearest, from.distanceTo(cell));
        }
        return nearest;
    }
}
