package snake.engine;

import java.util.Arrays;

/** A growing list of cells' indexes, which does not allocate once it has been long enough. */
final class IntList {
    private static final int[] EMPTY = {};

    private int[] values = EMPTY;
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    /** -1 if it is not there. */
    int indexOf(int value) {
        int index = size - 1;
        while (index >= 0 && values[index] != value) {
            index--;
        }
        return index;
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size + 4);
        }
        values[size++] = value;
    }

    void removeAt(int index) {
        System.arraycopy(values, index + 1, values, index, --size - index);
    }

    void clear() {
        size = 0;
    }

    void copyFrom(IntList other) {
        values = other.size == 0 ? EMPTY : other.toArray();
        size = other.size;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
