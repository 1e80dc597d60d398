package snake.engine;

import java.util.Arrays;
import java.util.List;

/** The food on the field, oldest first, and the dice that place more. */
final class Food {
    private final Grid grid;
    private final Dice dice;
    private final int wanted;
    private final int[] cells;
    private int count;

    Food(Grid grid, Dice dice, int wanted, List<Cell> first) {
        this.grid = grid;
        this.dice = dice;
        this.wanted = wanted;
        cells = new int[Math.max(wanted, first.size())];
        for (Cell cell : first) {
            if (grid.at(grid.index(cell)) == Grid.SEALED) {
                throw new IllegalArgumentException("the food at " + cell + " cannot be reached from the start");
            }
            add(grid.index(cell));
        }
    }

    void topUp(Events events) {
        while (count < wanted && grid.freeCount() > 0) {
            int cell = grid.freeCell(dice.roll(grid.freeCount()));
            add(cell);
            events.foodAppeared(cell);
        }
    }

    private void add(int cell) {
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
