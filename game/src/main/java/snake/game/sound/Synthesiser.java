package snake.game.sound;

import snake.game.scene.Sound;

/** Makes each sound from a few plucked notes. */
public final class Synthesiser {
    /** Samples a second, in one channel. */
    public static final int RATE = 44_100;

    /** Low enough that three sounds at once do not clip. */
    private static final double PEAK = 0.3;

    /** In seconds. A note that began at full strength would click. */
    private static final double ATTACK = 0.004;

    /** A fanfare waits this many seconds, since it often comes with a crash or a last meal. */
    private static final double WAIT = 0.3;

    /** It starts and lasts in seconds, and slides from one pitch to another in hertz. */
    private record Note(double start, double length, double from, double to) {}

    private Synthesiser() {}

    /** The samples, from -1 to 1. */
    public static float[] render(Sound sound) {
        return mix(
                switch (sound) {
                    case MEAL -> new Note[] {new Note(0, 0.09, 520, 880)};
                    case BONUS -> tune(0, 0.05, 0.16, 988, 1319, 1976);
                    case COUNTDOWN -> tune(0, 0, 0.14, 440);
                    // Pitches that clash make it rough, and the higher ones carry on a phone's speaker.
                    case CRASH ->
                        new Note[] {
                            new Note(0, 0.32, 190, 50),
                            new Note(0, 0.22, 269, 75),
                            new Note(0, 0.12, 431, 140),
                            new Note(0, 0.06, 1130, 310)
                        };
                    case MEDAL -> tune(WAIT, 0.1, 0.35, 523, 659, 784);
                    case RECORD -> tune(WAIT, 0.08, 0.45, 523, 659, 784, 1047, 784, 1047);
                });
    }

    /** Notes a {@code beat} apart, of which the last rings on for {@code ring}. */
    private static Note[] tune(double start, double beat, double ring, int... pitches) {
        Note[] notes = new Note[pitches.length];
        for (int i = 0; i < notes.length; i++) {
            notes[i] = new Note(start + i * beat, i == notes.length - 1 ? ring : 1.8 * beat, pitches[i], pitches[i]);
        }
        return notes;
    }

    private static float[] mix(Note[] notes) {
        int length = 0;
        for (Note note : notes) {
            length = Math.max(length, count(note.start()) + count(note.length()));
        }
        float[] samples = new float[length];
        for (Note note : notes) {
            add(note, samples);
        }
        double loudest = 0;
        for (float sample : samples) {
            loudest = Math.max(loudest, Math.abs(sample));
        }
        for (int i = 0; i < length; i++) {
            samples[i] *= (float) (PEAK / loudest);
        }
        return samples;
    }

    private static void add(Note note, float[] samples) {
        int first = count(note.start());
        int length = count(note.length());
        double phase = 0;
        for (int i = 0; i < length; i++) {
            double part = (double) i / length;
            double strength = Math.min(1, i / (ATTACK * RATE)) * (1 - part) * (1 - part);
            // The third harmonic gives the note some of a square wave's edge.
            samples[first + i] += (float) (strength * (Math.sin(phase) + 0.2 * Math.sin(3 * phase)));
            phase += 2 * Math.PI * (note.from() + (note.to() - note.from()) * part) / RATE;
        }
    }

    private static int count(double seconds) {
        return (int) (seconds * RATE);
    }
}
