package snake.app.sound;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;
import snake.game.scene.Sound;
import snake.game.sound.Synthesiser;

/** Plays sounds on a thread that the first one starts. Whatever goes wrong there costs the sound, and never the game. */
public final class Speaker {
    /** 46 ms: what a sound may lag, and how long the thread may be held up without a gap. */
    private static final int BUFFER_BYTES = 4096;

    /** After so much silence the device is given back, and so long after a failure it is tried again. */
    private static final int REST_MILLIS = 10_000;

    private final BlockingQueue<Sound> due = new ArrayBlockingQueue<>(4);
    private final @Nullable Callable<SourceDataLine> device;
    private boolean started;

    public Speaker() {
        device = null;
    }

    /** With another device than the system's. It gives an open line. */
    Speaker(Callable<SourceDataLine> device) {
        this.device = device;
    }

    /** Returns at once. A sound for which the device has no time is dropped. */
    public void play(Sound sound) {
        if (due.offer(sound) && !started) {
            started = true;
            Thread thread = new Thread(this::run, "sound");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void run() {
        try {
            while (true) {
                if (!playFrom(due.take())) {
                    Thread.sleep(REST_MILLIS);
                    due.clear();
                }
            }
        } catch (InterruptedException | LinkageError noSound) {
            // This Java has no sound, or lacks the system's library for it.
        }
    }

    /** Plays until there is a long silence. Returns false if the device is missing, busy or unplugged. */
    private boolean playFrom(Sound first) {
        try (SourceDataLine line = device == null ? systemLine() : device.call()) {
            Mixer mixer = new Mixer();
            mixer.add(first);
            line.start();
            // Silence is written too: a line that runs dry may repeat its buffer, or swallow the next sound's start.
            while (mixer.silentMillis() < REST_MILLIS) {
                for (Sound sound = due.poll(); sound != null; sound = due.poll()) {
                    mixer.add(sound);
                }
                byte[] block = mixer.next();
                if (line.write(block, 0, block.length) < block.length) {
                    return false;
                }
            }
            return true;
        } catch (Exception noDevice) {
            return false;
        }
    }

    private static SourceDataLine systemLine() throws LineUnavailableException {
        AudioFormat format = new AudioFormat(Synthesiser.RATE, 16, 1, true, false);
        SourceDataLine line = AudioSystem.getSourceDataLine(format);
        line.open(format, BUFFER_BYTES);
        return line;
    }
}
