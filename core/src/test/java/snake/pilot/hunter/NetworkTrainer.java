package snake.pilot.hunter;

import static snake.pilot.hunter.NetworkEvaluation.BIAS;
import static snake.pilot.hunter.NetworkEvaluation.HIDDEN;
import static snake.pilot.hunter.NetworkEvaluation.ROW;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Fits the weights of {@link NetworkEvaluation} to chances of winning, by Adam on the cross-entropy. */
final class NetworkTrainer {
    private static final int BATCH = 256;
    /** Pulls weights that the games say little about toward zero. */
    private static final float DECAY = 0.02f;

    @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
    record Sample(int[] inputs, int rivals, double target) {}

    private final Random random = new Random(1);
    private final float[][] weights = new float[ROW][HIDDEN];
    private final float[][] gradients = new float[ROW][HIDDEN];
    private final float[][] means = new float[ROW][HIDDEN];
    private final float[][] squares = new float[ROW][HIDDEN];
    private final float[] sums = new float[HIDDEN];
    /** The inputs' means. It learns far sooner from inputs that lie around 0, so its biases are for those. */
    private final float[] centre = new float[NetworkInputs.COUNT];

    private final boolean drawn;
    private int steps;

    /** If the weights to start from are those of a network of another shape, it draws new ones. */
    NetworkTrainer(int[] start) {
        drawn = start.length != ROW * HIDDEN;
        for (int i = 0; i < ROW * HIDDEN; i++) {
            weights[i % ROW][i / ROW] =
                    drawn ? 0.1f * (float) random.nextGaussian() : (float) start[i] / NetworkEvaluation.ONE;
        }
    }

    int[] network() {
        int[] rounded = new int[ROW * HIDDEN];
        Arrays.setAll(rounded, i -> Math.round(weights[i % ROW][i / ROW] * NetworkEvaluation.ONE));
        for (int unit = 0; unit < HIDDEN; unit++) {
            rounded[unit * ROW + BIAS] = Math.round((weights[BIAS][unit] - atCentre(unit)) * NetworkEvaluation.ONE);
        }
        return rounded;
    }

    private float atCentre(int unit) {
        float sum = 0;
        for (int input = 0; input < centre.length; input++) {
            sum += weights[input][unit] * centre[input];
        }
        return sum;
    }

    private void findCentre(List<Sample> samples) {
        for (Sample sample : samples) {
            for (int input = 0; input < centre.length; input++) {
                centre[input] += (float) sample.inputs()[input] / NetworkInputs.ONE / samples.size();
            }
        }
        for (int unit = 0; unit < HIDDEN && !drawn; unit++) {
            weights[BIAS][unit] += atCentre(unit);
        }
    }

    /** Learns from so many samples, drawn at random. Returns their mean squared error. */
    double train(List<Sample> samples, int count, float rate) {
        if (steps == 0) {
            findCentre(samples);
        }
        double errors = 0;
        for (int i = 1; i <= count; i++) {
            double error = addGradient(samples.get(random.nextInt(samples.size())));
            errors += error * error;
            if (i % BATCH == 0) {
                step(rate);
            }
        }
        return errors / count;
    }

    private double addGradient(Sample sample) {
        System.arraycopy(weights[BIAS], 0, sums, 0, HIDDEN);
        int[] inputs = sample.inputs();
        for (int input = 0; input < inputs.length; input++) {
            addScaled(sums, weights[input], (float) inputs[input] / NetworkInputs.ONE - centre[input]);
        }
        int output = NetworkEvaluation.output(sample.rivals());
        float logOdds = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            logOdds += weights[output][unit] * Math.max(0, sums[unit]);
        }
        float error = (float) (1 / (1 + Math.exp(-logOdds)) - sample.target());
        for (int unit = 0; unit < HIDDEN; unit++) {
            gradients[output][unit] += error * Math.max(0, sums[unit]);
            sums[unit] = sums[unit] > 0 ? error * weights[output][unit] : 0;
        }
        addScaled(gradients[BIAS], sums, 1);
        for (int input = 0; input < inputs.length; input++) {
            addScaled(gradients[input], sums, (float) inputs[input] / NetworkInputs.ONE - centre[input]);
        }
        return error;
    }

    private static void addScaled(float[] to, float[] from, float scale) {
        for (int unit = 0; unit < HIDDEN; unit++) {
            to[unit] += scale * from[unit];
        }
    }

    private void step(float rate) {
        steps++;
        double corrected = rate * Math.sqrt(1 - Math.pow(0.999, steps)) / (1 - Math.pow(0.9, steps));
        for (int row = 0; row < ROW; row++) {
            for (int unit = 0; unit < HIDDEN; unit++) {
                float gradient = gradients[row][unit] / BATCH;
                means[row][unit] += 0.1f * (gradient - means[row][unit]);
                squares[row][unit] += 0.001f * (gradient * gradient - squares[row][unit]);
                weights[row][unit] -= (float) (corrected * means[row][unit] / (Math.sqrt(squares[row][unit]) + 1e-7))
                        + rate * DECAY * weights[row][unit];
            }
            Arrays.fill(gradients[row], 0);
        }
    }
}
