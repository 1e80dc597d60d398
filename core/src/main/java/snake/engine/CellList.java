package snake.engine;

import java.util.AbstractList;
import java.util.RandomAccess;

/** An immutable list of cells at four bytes each, since a body or a maze can have a million. */
final class CellList extends AbstractList<Cell> implements RandomAccess {
    private final int[] packed;
    private final int stride;
    private final int origin;

    /** Takes over {@code packed}, in which a cell is {@code origin + y * stride + x}. */
    CellList(int[] packed, int stride, int origin) {
        this.packed = packed;
        this.stride = stride;
        this.origin = origin;
    }

    @Override
    public Cell get(int index) {
        int at = packed[index] - origin;
        return new Cell(at % stride, at / stride);
    }

    @Override
    public int size() {
        return packed.length;
    }
}
