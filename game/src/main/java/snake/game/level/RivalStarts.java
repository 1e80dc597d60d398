package snake.game.level;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Rules;
import snake.engine.View;

/**
 * Starts for rivals: evenly spaced round a ring, all heading clockwise, so that none faces another. On an open field each
 * snake of an even number has its mirror image through the middle.
 */
public final class RivalStarts {
    private static final List<Direction> CLOCKWISE =
            List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP);

    private RivalStarts() {}

    /** {@code drawn} has one snake, which says where the floor can be reached from. */
    public static Level on(Level drawn, boolean wrap, int snakes) {
        View floor = Game.start(drawn.withFood(List.of()), Rules.standard().withWrap(wrap), 0)
                .view(0);
        Set<Cell> body = Set.copyOf(floor.you().body());
        Level level = drawn.withoutSnakes().withFood(List.of());
        Set<Cell> taken = new HashSet<>();
        for (int i = 0; i < snakes; i++) {
            int side = 4 * i / snakes;
            Cell cell = nearest(
                    level,
                    place(level, side, 4.0 * i / snakes - side),
                    at -> (floor.isFree(at) || body.contains(at)) && !taken.contains(at),
                    side);
            if (cell == null) {
                throw new IllegalArgumentException("the field is too small for " + snakes + " snakes");
            }
            taken.add(cell);
            level = level.withSnake(List.of(cell), heading(level, cell, side));
        }
        return level;
    }

    /** A share of the way along one side of the ring, from its top-left corner. */
    private static Cell place(Level level, int side, double share) {
        int left = level.width() / 5;
        int top = level.height() / 5;
        int right = level.width() - 1 - left;
        int bottom = level.height() - 1 - top;
        int across = (int) (share * (right - left) + 1e-6);
        int down = (int) (share * (bottom - top) + 1e-6);
        return switch (side) {
            case 0 -> new Cell(left + across, top);
            case 1 -> new Cell(right, top + down);
            case 2 -> new Cell(right - across, bottom);
            default -> new Cell(left, bottom - down);
        };
    }

    /** The far half searches backward, so that a symmetric level gets symmetric starts. */
    private static @Nullable Cell nearest(Level level, Cell wanted, Predicate<Cell> allowed, int side) {
        int cells = level.width() * level.height();
        return IntStream.range(0, cells)
                .map(i -> side < 2 ? i : cells - 1 - i)
                .mapToObj(i -> new Cell(i % level.width(), i / level.width()))
                .filter(allowed)
                .min(Comparator.comparingInt(wanted::distanceTo))
                .orElse(null);
    }

    /** Clockwise, unless another way has more room within the first few moves. */
    private static Direction heading(Level level, Cell cell, int side) {
        return IntStream.range(side, side + 4)
                .mapToObj(i -> CLOCKWISE.get(i % 4))
                .max(Comparator.comparingLong(way -> Stream.iterate(cell, at -> !level.isWall(at), at -> at.next(way))
                        .limit(6)
                        .count()))
                .orElseThrow();
    }
}
