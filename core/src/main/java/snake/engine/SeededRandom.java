package snake.engine;

/** SplitMix64. The engine owns its generator so that a seed means the same game on every JVM. */
final class SeededRandom {
    // Each purpose gets a sequence of its own from the same seed.
    static final int FOOD = 0;
    static final int START = 1;
    static final int FORK = 2;
    /** The first of those that {@link Dealer} takes. */
    static final int DEALT = 16;

    private long state;

    SeededRandom() {}

    SeededRandom(SeededRandom other) {
        state = other.state;
    }

    void seed(long seed, int purpose) {
        state = mix(mix(seed) + purpose);
    }

    void seed(long seed, int purpose, int number) {
        seed(seed, purpose);
        state = mix(state + number);
    }

    /** A uniform number from 0 to {@code bound - 1}. The bias of the remainder is below 2^-42. */
    int nextInt(int bound) {
        state += 0x9E3779B97F4A7C15L;
        return (int) ((mix(state) >>> 1) % bound);
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
