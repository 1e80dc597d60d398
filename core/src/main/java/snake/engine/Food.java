package snake.engine;

import java.util.Arrays;
import java.util.List;

/** The food on the field, oldest first. */
final class Food {
    private final Grid grid;
    private final int[] cells;
    private int count;

    Food(Grid grid, int capacity) {
        this.grid = grid;
        cells = new int[capacity];
    }

    Food(Grid grid, Food other) {
        this.grid = grid;
        cells = other.cells.clone();
        count = other.count;
    }

    /** Starts afresh with this food, on a grid that has none. */
    void reset(List<Cell> first) {
        count = 0;
        for (int i = 0; i < first.size(); i++) {
            Cell cell = first.get(i);
            if (grid.at(grid.index(cell)) == Grid.SEALED) {
                throw new IllegalArgumentException("the food at " + cell + " cannot be reached from the start");
            }
            add(grid.index(cell));
        }
    }

    int count() {
        return count;
    }

    void add(int cell) {
        grid.put(cell, Grid.FOOD);
        cells[count++] = cell;
    }

    void remove(int cell) {
        int i = 0;
        while (cells[i] != cell) {
            i++;
        }
        System.arraycopy(cells, i + 1, cells, i, --count - i);
    }

    List<Cell> list() {
        return grid.cells(Arrays.copyOf(cells, count));
    }
}
