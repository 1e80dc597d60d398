package snake.app.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import snake.game.scene.Sound;
import snake.game.sound.Synthesiser;

/** Adds up the sounds that overlap, since a device may have only one line to give. */
final class Mixer {
    private static final int BLOCK_MILLIS = 10;
    private static final int BLOCK = Synthesiser.RATE * BLOCK_MILLIS / 1000;

    private final Map<Sound, float[]> rendered = new EnumMap<>(Sound.class);
    private final List<FloatBuffer> playing = new ArrayList<>();
    private final byte[] bytes = new byte[2 * BLOCK];
    private final ByteBuffer block = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    private int silentMillis;

    void add(Sound sound) {
        playing.add(FloatBuffer.wrap(rendered.computeIfAbsent(sound, Synthesiser::render)));
    }

    /** The next samples, of 16 bits with the low byte first. The next call overwrites them. */
    byte[] next() {
        silentMillis = playing.isEmpty() ? silentMillis + BLOCK_MILLIS : 0;
        for (int i = 0; i < BLOCK; i++) {
            float sum = 0;
            for (FloatBuffer samples : playing) {
                sum += samples.hasRemaining() ? samples.get() : 0;
            }
            block.putShort(2 * i, (short) (Math.max(-1, Math.min(1, sum)) * Short.MAX_VALUE));
        }
        playing.removeIf(samples -> !samples.hasRemaining());
        return bytes;
    }

    int silentMillis() {
        return silentMillis;
    }
}
