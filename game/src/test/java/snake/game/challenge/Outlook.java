package snake.game.challenge;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Level;
import snake.engine.Snake;
import snake.engine.Twist;
import snake.engine.View;

/** What a {@link HumanPilot} takes in of a position: the way to the food, and whether the next few moves lead into a trap. */
final class Outlook {
    private static final int NEVER = 10_000;
    private static final int NO_WAY = 50;

    private final View view;
    private final Level level;
    private final int lookAhead;
    /** For each cell, the first move from now on which a head may enter it. */
    private final int[] freeAt;

    private final int[] distances;

    Outlook(View view, List<Cell> targets, List<Cell> forbidden, int lookAhead) {
        this.view = view;
        this.lookAhead = lookAhead;
        level = view.level();
        freeAt = new int[level.width() * level.height()];
        distances = new int[freeAt.length];
        view.bricks().forEach(brick -> freeAt[index(brick)] = NEVER);
        view.rivals().forEach(this::mark);
        mark(view.you());
        measure(targets, forbidden);
    }

    private void mark(Snake snake) {
        List<Cell> body = snake.body();
        for (int i = 0; i < body.size(); i++) {
            freeAt[index(body.get(i))] = body.size() - i + snake.growth();
        }
    }

    /** It knows the map, but goes round only those segments that lie within its look-ahead. */
    private void measure(List<Cell> targets, List<Cell> forbidden) {
        Arrays.fill(distances, NO_WAY);
        targets.forEach(target -> distances[index(target)] = 0);
        Deque<Cell> queue = new ArrayDeque<>(targets);
        while (!queue.isEmpty()) {
            Cell from = queue.remove();
            for (Direction move : Direction.values()) {
                Cell to = view.next(from, move);
                if (!level.isWall(to)
                        && distance(to) > distance(from) + 1
                        && !forbidden.contains(to)
                        && !isInTheWay(to)) {
                    distances[index(to)] = distance(from) + 1;
                    queue.add(to);
                }
            }
        }
    }

    private boolean isInTheWay(Cell cell) {
        int away = Math.max(1, cell.distanceTo(view.you().head()));
        return freeAt[index(cell)] == NEVER || (away <= lookAhead && freeAt[index(cell)] > away);
    }

    /** The moves from a cell to the nearest target. */
    int distance(Cell cell) {
        return distances[index(cell)];
    }

    /** How many moves can be survived by going to a cell next, up to the look-ahead. A meal that moves the head hides them. */
    int movesAfter(Cell cell) {
        boolean jumps = view.rules().has(Twist.FLIP) || view.rules().has(Twist.PORTAL);
        return jumps && view.food().contains(cell) ? lookAhead : survive(cell, 1, 0);
    }

    private int survive(Cell cell, int moves, int eaten) {
        int wasFreeAt = freeAt[index(cell)];
        int grown = eaten + (wasFreeAt == 0 && view.food().contains(cell) ? 1 : 0);
        freeAt[index(cell)] = moves + view.you().length();
        int most = moves;
        for (Direction move : Direction.values()) {
            Cell to = view.next(cell, move);
            if (most < lookAhead && !level.isWall(to) && freeAt[index(to)] <= Math.max(0, moves + 1 - grown)) {
                most = Math.max(most, survive(to, moves + 1, grown));
            }
        }
        freeAt[index(cell)] = wasFreeAt;
        return view.you().length() + grown >= view.reachable() ? lookAhead : most;
    }

    private int index(Cell cell) {
        return cell.y() * level.width() + cell.x();
    }
}
