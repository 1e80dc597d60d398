package snake.game.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static snake.game.sound.Synthesiser.RATE;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snake.game.scene.Sound;

class SynthesiserTest {
    /** The strongest frequency in the 40 ms from a time on. */
    private static double pitch(Sound sound, double seconds) {
        float[] samples = Synthesiser.render(sound);
        double best = 0;
        double strongest = 0;
        for (double hertz = 40; hertz < 4000; hertz *= 1.01) {
            double real = 0;
            double imaginary = 0;
            for (int i = 0; i < RATE / 25; i++) {
                float sample = samples[(int) (seconds * RATE) + i];
                real += sample * Math.cos(2 * Math.PI * hertz * i / RATE);
                imaginary += sample * Math.sin(2 * Math.PI * hertz * i / RATE);
            }
            if (Math.hypot(real, imaginary) > strongest) {
                strongest = Math.hypot(real, imaginary);
                best = hertz;
            }
        }
        return best;
    }

    @ParameterizedTest
    @EnumSource
    void aSoundIsShortAndAudibleAndNeitherClipsNorClicks(Sound sound) {
        float[] samples = Synthesiser.render(sound);
        double peak = 0;
        double jump = 0;
        for (int i = 1; i < samples.length; i++) {
            peak = Math.max(peak, Math.abs(samples[i]));
            jump = Math.max(jump, Math.abs(samples[i] - samples[i - 1]));
        }
        boolean fanfare = sound == Sound.MEDAL || sound == Sound.RECORD;
        assertThat((double) samples.length / RATE).isBetween(0.05, fanfare ? 1.2 : 0.35);
        assertThat(peak).isBetween(0.2, 1 / 3.0);
        assertThat(jump).isLessThan(peak / 2);
        for (int i = 0; i < 5; i++) {
            assertThat(Math.abs(samples[i]) + Math.abs(samples[samples.length - 1 - i]))
                    .isLessThan(0.01f);
        }
    }

    @Test
    void notesAreInTune() {
        assertThat(pitch(Sound.COUNTDOWN, 0)).isCloseTo(440, withinPercentage(2));
        assertThat(pitch(Sound.BONUS, 0)).isCloseTo(988, withinPercentage(2));
        assertThat(pitch(Sound.MEDAL, 0.3)).isCloseTo(523, withinPercentage(2));
        assertThat(pitch(Sound.MEDAL, 0.6)).isCloseTo(784, withinPercentage(2));
        assertThat(pitch(Sound.RECORD, 0.8)).isCloseTo(1047, withinPercentage(2));
    }

    @Test
    void aMealRisesAndACrashFalls() {
        assertThat(pitch(Sound.MEAL, 0.045)).isGreaterThan(1.2 * pitch(Sound.MEAL, 0));
        assertThat(pitch(Sound.CRASH, 0.24)).isLessThan(0.6 * pitch(Sound.CRASH, 0));
    }

    @Test
    void eachSoundIsAFifthLongerThanTheOneBelow() {
        int[] lengths = Arrays.stream(Sound.values())
                .mapToInt(sound -> Synthesiser.render(sound).length)
                .sorted()
                .toArray();
        for (int i = 1; i < lengths.length; i++) {
            assertThat(lengths[i]).isGreaterThan(lengths[i - 1] * 6 / 5);
        }
    }
}
