package snake.engine;

import java.util.AbstractList;
import java.util.RandomAccess;

/** An immutable list of cells at four bytes each, since a body or a maze can have a million. */
final class CellList extends AbstractList<Cell> implements RandomAccess {
    private final int[] packed;
    private final int shift;

    /** Takes over {@code packed}, in which a cell is {@code ((y + 1) << shift) + x}. */
    CellList(int[] packed, int shift) {
        this.packed = packed;
        this.shift = shift;
    }

    @Override
    public Cell get(int index) {
        int at = packed[index];
        return new Cell(at & ((1 << shift) - 1), (at >> shift) - 1);
    }

    @Override
    public int size() {
        return packed.length;
    }
}
