package snake.pilot.hunter;

/** Sets of cells, a bit for each, at some offset in an array of ints. A browser has no quick longs. */
final class Bits {
    private Bits() {}

    static boolean has(int[] words, int offset, int cell) {
        return (words[offset + (cell >> 5)] & (1 << cell)) != 0;
    }

    static void add(int[] words, int offset, int cell) {
        words[offset + (cell >> 5)] |= 1 << cell;
    }

    static void remove(int[] words, int offset, int cell) {
        words[offset + (cell >> 5)] &= ~(1 << cell);
    }
}
