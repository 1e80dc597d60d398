package snake.pilot.hunter;

import java.util.Arrays;
import snake.pilot.grid.FloorGraph;

/** How far each cell lies from safe floor, and so what a way through hazards costs. No move of a search changes it. */
final class Hazards {
    /** At the usual damage no snake lives through this many hazards, so the count stops here. */
    private static final int DEEPEST = 8;

    /** The moves from each cell to safe floor, were no snake in the way. */
    final int[] depth;

    /** The cell in the middle of the safe floor. */
    int middle;

    private final FloorGraph graph;
    private final int[] queue;
    /** The health that a hazard takes, besides that of the move. */
    private final int damage;

    Hazards(FloorGraph graph, int damage) {
        this.graph = graph;
        this.damage = Math.max(0, damage);
        depth = new int[graph.cells];
        queue = new int[graph.cells];
    }

    /** All the floor is safe. */
    void clear() {
        Arrays.fill(depth, 0);
    }

    void update(int[] safe) {
        Arrays.fill(depth, DEEPEST);
        int count = 0;
        int columns = 0;
        int rows = 0;
        for (int cell = 0; cell < graph.cells; cell++) {
            if (Bits.has(safe, 0, cell)) {
                depth[cell] = 0;
                queue[count++] = cell;
                columns += cell % graph.width;
                rows += cell / graph.width;
            }
        }
        middle = count == 0 ? 0 : rows / count * graph.width + columns / count;
        for (int i = 0; i < count; i++) {
            for (int side = 0; side < 4; side++) {
                int next = graph.next(queue[i], side);
                if (next != FloorGraph.NONE && depth[next] > depth[queue[i]] + 1) {
                    depth[next] = depth[queue[i]] + 1;
                    queue[count++] = next;
                }
            }
        }
    }

    /** The health that a head loses before it steps onto safe floor. */
    int costOfLeaving(int head) {
        return toCross(head) * (1 + damage);
    }

    /** About the health that a head loses before it eats food so many moves away, straight there or by way of safe floor. */
    int costOfMeal(int head, int food, int moves) {
        return moves - 1 + damage * Math.min(moves - 1, toCross(head) + toCross(food));
    }

    /** The hazards that lie between a cell and safe floor. */
    private int toCross(int cell) {
        return Math.max(0, depth[cell] - 1);
    }
}
