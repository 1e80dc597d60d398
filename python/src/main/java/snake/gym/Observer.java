package snake.gym;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Turns snapshots of games on one level into one kind of observation. */
interface Observer {
    int[] shape();

    /** Whether its values are bytes that stand for a {@link Kind}, and not floats from 0 to 1. */
    default boolean writesKinds() {
        return false;
    }

    default long bytes() {
        return Arrays.stream(shape()).asLongStream().reduce(writesKinds() ? 1 : Float.BYTES, (a, b) -> a * b);
    }

    /** {@code out} is in the machine's byte order. */
    void write(Snapshot seen, ByteBuffer out, int at);
}
