package snake.pilot.duel;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;
import snake.pilot.grid.FloorGraph;

/** The moves from each cell to the nearest food, round walls and across joined edges, as if there were no snakes. */
final class FoodDistances {
    private final FloorGraph graph;
    private int[] foods = {};
    private int[] distances = {};

    FoodDistances(FloorGraph graph) {
        this.graph = graph;
    }

    /** The number of cells in the field if no food can be reached. The field is searched only when the food has changed. */
    int from(int cell, int[] food) {
        if (distances.length == 0 || !Arrays.equals(food, foods)) {
            foods = food;
            search();
        }
        return distances[cell];
    }

    private void search() {
        distances = new int[graph.cells];
        Arrays.fill(distances, graph.cells);
        Arrays.stream(foods).forEach(cell -> distances[cell] = 0);
        int[] queue = Arrays.copyOf(foods, graph.cells);
        for (int i = 0, end = foods.length; i < end; i++) {
            for (int side = 0; side < 4; side++) {
                int next = graph.next(queue[i], side);
                if (next != NONE && distances[next] == graph.cells) {
                    distances[next] = distances[queue[i]] + 1;
                    queue[end++] = next;
                }
            }
        }
    }
}
