package snake.lab.bench;

import org.apache.commons.statistics.distribution.TDistribution;

/** The mean of some numbers, and how far it can be trusted, in constant memory. */
final class Sample {
    private long count;
    private double sum;
    private double squares;

    void add(double value) {
        double before = count == 0 ? value : mean();
        count++;
        sum += value;
        squares += (value - before) * (value - mean());
    }

    long count() {
        return count;
    }

    /** NaN with no numbers. */
    double mean() {
        return sum / count;
    }

    /** Half the width of the mean's 95% interval, by Student's t. NaN with fewer than two numbers. */
    double margin() {
        return count < 2 ? Double.NaN : TDistribution.of(count - 1.0).inverseCumulativeProbability(0.975) * error();
    }

    /** The chance of a mean this far from zero if the true one were zero. NaN with fewer than two numbers. */
    double pValue() {
        if (count < 2 || sum == 0) {
            return count < 2 ? Double.NaN : 1;
        }
        return error() == 0 ? 0 : 2 * TDistribution.of(count - 1.0).survivalProbability(Math.abs(mean()) / error());
    }

    private double error() {
        return Math.sqrt(squares / (count - 1) / count);
    }
}
