package snake.engine;

import java.util.Arrays;
import java.util.List;

/** The food on the field, oldest first. */
final class Food {
    private final Grid grid;
    private int[] cells;
    /** The way that each runs under {@link Twist#RUNNER}, in quarter turns. */
    private byte[] courses;

    private int count;

    Food(Grid grid, int capacity) {
        this.grid = grid;
        cells = new int[capacity];
        courses = new byte[capacity];
    }

    Food(Grid grid, Food other) {
        this.grid = grid;
        cells = other.cells.clone();
        courses = other.courses.clone();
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
        if (count == cells.length) {
            cells = Arrays.copyOf(cells, 2 * count);
            courses = Arrays.copyOf(courses, 2 * count);
        }
        grid.put(cell, Grid.FOOD);
        courses[count] = (byte) (cell & 3);
        cells[count++] = cell;
    }

    void remove(int cell) {
        int i = indexOf(cell);
        if (i < --count) {
            System.arraycopy(cells, i + 1, cells, i, count - i);
            System.arraycopy(courses, i + 1, courses, i, count - i);
        }
    }

    /** -1 if no food lies there. */
    int indexOf(int cell) {
        for (int i = 0; i < count; i++) {
            if (cells[i] == cell) {
                return i;
            }
        }
        return -1;
    }

    int get(int index) {
        return cells[index];
    }

    int course(int index) {
        return courses[index];
    }

    void move(int index, int cell, int course) {
        grid.release(cells[index]);
        grid.put(cell, Grid.FOOD);
        cells[index] = cell;
        courses[index] = (byte) course;
    }

    List<Cell> list() {
        return grid.cells(Arrays.copyOf(cells, count));
    }
}
