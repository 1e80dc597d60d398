package snake.gym;

import java.nio.ByteBuffer;
import java.util.List;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Level;
import snake.engine.Topology;

/** Eleven flags: danger for each relative action, the heading, and the ways in which the nearest food lies. */
record FeatureObserver(Level level, Topology topology) implements Observer {
    private static final int TURNS = 3;
    private static final int WAYS = 4;

    @Override
    public int[] shape() {
        return new int[] {TURNS + 2 * WAYS};
    }

    @Override
    public void write(Snapshot seen, ByteBuffer out, int at) {
        for (int turn = 0; turn < TURNS; turn++) {
            flag(out, at, turn, seen.safety(Actions.RELATIVE.move(turn, seen.heading())) == 0);
        }
        Cell head = seen.you().get(0);
        Cell food = nearest(head, seen.food());
        int dx = shortest(food.x() - head.x(), level.width());
        int dy = shortest(food.y() - head.y(), level.height());
        for (int i = 0; i < WAYS; i++) {
            Direction way = Actions.ABSOLUTE.move(i, seen.heading());
            flag(out, at, TURNS + i, way == seen.heading());
            flag(out, at, TURNS + WAYS + i, way.dx() * dx + way.dy() * dy > 0);
        }
    }

    /** The head's own cell if there is no food. */
    private Cell nearest(Cell head, List<Cell> food) {
        Cell nearest = food.isEmpty() ? head : food.get(0);
        for (int i = 1; i < food.size(); i++) {
            if (topology.distance(head, food.get(i)) < topology.distance(head, nearest)) {
                nearest = food.get(i);
            }
        }
        return nearest;
    }

    private int shortest(int offset, int side) {
        return topology.wraps() && 2 * Math.abs(offset) > side ? -offset : offset;
    }

    private static void flag(ByteBuffer out, int at, int index, boolean on) {
        out.putFloat(at + index * Float.BYTES, on ? 1 : 0);
    }
}
