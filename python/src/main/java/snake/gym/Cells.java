package snake.gym;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import snake.engine.Cell;

/** A list of cells that can be read, and moved on as a snake does, without allocating. */
final class Cells {
    static final Cells NONE = new Cells(List.of());

    /** A ring whose length is a power of two. A cell is {@code y << 16 | x}. */
    private final int[] ring;

    private int first;
    private final int size;

    Cells(List<Cell> cells) {
        size = cells.size();
        ring = new int[2 * Integer.highestOneBit(size)];
        for (int i = 0; i < size; i++) {
            ring[i] = packed(cells.get(i));
        }
    }

    private static int packed(Cell cell) {
        return (cell.y() << 16) | cell.x();
    }

    /** Puts a cell first, and drops the last. */
    void advance(Cell head) {
        first = (first - 1) & (ring.length - 1);
        ring[first] = packed(head);
    }

    int size() {
        return size;
    }

    int x(int index) {
        return ring[(first + index) & (ring.length - 1)] & 0xFFFF;
    }

    int y(int index) {
        return ring[(first + index) & (ring.length - 1)] >> 16;
    }

    Cell get(int index) {
        return new Cell(x(index), y(index));
    }

    void forEach(Consumer<Cell> action) {
        IntStream.range(0, size).mapToObj(this::get).forEach(action);
    }
}
