package snake.lab.serve;

import java.util.Comparator;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Snake;
import snake.engine.View;
import snake.game.format.BattlesnakeRequest;

/** The answer for a pilot that is late or has failed. It takes next to no time. */
final class SafeMove {
    private SafeMove() {}

    /** Throws {@link IllegalArgumentException} if the request shows no position that the rules allow. */
    static Direction of(BattlesnakeRequest request) {
        View view = Game.from(request.position(), request.game().rules(), 0).view(request.number());
        return view.safeMoves().stream()
                .max(Comparator.comparingInt(
                        move -> merit(view, view.next(view.you().head(), move))))
                .orElse(view.you().heading());
    }

    /** The ways on from a cell, unless a rival could win it. */
    private static int merit(View view, Cell cell) {
        int ways = 0;
        for (Direction move : Direction.values()) {
            Cell next = view.next(cell, move);
            ways += view.isFree(next) ? 2 : 0;
            for (Snake rival : view.rivals()) {
                if (rival.head().equals(next) && size(rival) >= size(view.you())) {
                    return 1;
                }
            }
        }
        return ways;
    }

    private static int size(Snake snake) {
        return snake.length() + snake.growth();
    }
}
