package snake.pilot.hunter;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealVector;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Position;
import snake.engine.Rules;
import snake.engine.Ruleset;
import snake.pilot.Pilots;

/**
 * Fits {@link SumWeights} to games of the hunter against itself. A position's target blends the values that the search
 * found later in its game with the result, as in TD(lambda). Each round plays with the weights of the one before.
 *
 * <p>Arguments: {@code battlesnake} or {@code plain}, the rounds, the games of a round, and the positions for a move.
 */
public final class SumTuner {
    /** Reported figures use seeds below this. */
    private static final long FIRST_SEED = 1_000_000;

    private static final double LAMBDA = 0.92;
    private static final int ROUNDS_KEPT = 2;
    private static final int MAX_TURNS = 1000;
    private static final int SIZE = 2 * Features.COUNT;
    /** Pulls weights that the games say little about toward zero. */
    private static final double RIDGE = 0.02;

    @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
    private record Sample(float[] inputs, double target) {}

    private record Played(List<Sample> samples, double score, long turns) {}

    private final boolean battlesnake;
    private final int nodes;

    private SumTuner(boolean battlesnake, int nodes) {
        this.battlesnake = battlesnake;
        this.nodes = nodes;
    }

    public static void main(String[] arguments) {
        new SumTuner(arguments[0].equals("battlesnake"), Integer.parseInt(arguments[3]))
                .run(Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]));
    }

    private void run(int rounds, int games) {
        int[] shipped = battlesnake ? SumWeights.BATTLESNAKE : SumWeights.PLAIN;
        int[] weights = shipped;
        Deque<List<Sample>> kept = new ArrayDeque<>();
        for (int round = 0; round < rounds; round++) {
            List<Played> played = playAll(weights, weights, FIRST_SEED + (long) round * games, games);
            kept.addFirst(
                    played.stream().flatMap(game -> game.samples().stream()).toList());
            if (kept.size() > ROUNDS_KEPT) {
                kept.removeLast();
            }
            weights = fit(kept.stream().flatMap(List::stream).toList());
            System.out.printf(
                    "round %d: %.0f turns a game%n",
                    round + 1,
                    played.stream().mapToLong(Played::turns).average().orElseThrow());
        }
        for (Features.Feature feature : Features.Feature.values()) {
            System.out.printf(
                    "%d, %d, // %s%n", weights[2 * feature.ordinal()], weights[2 * feature.ordinal() + 1], feature);
        }
        List<Played> trial = playAll(weights, shipped, 2 * FIRST_SEED, games / 2);
        System.out.printf(
                "They score %.1f%% against the shipped weights, in %d other games.%n",
                100 * trial.stream().mapToDouble(Played::score).average().orElseThrow(), trial.size());
    }

    private List<Played> playAll(int[] first, int[] second, long seed, int games) {
        return LongStream.range(seed, seed + games)
                .parallel()
                .mapToObj(each -> play(first, second, each))
                .toList();
    }

    private Game start(long seed) {
        if (battlesnake) {
            return Game.from(Position.of(Level.open(11, 11), 2), Rules.battlesnake(Ruleset.STANDARD), seed);
        }
        Rules rules = Rules.standard()
                .withStartLength(3)
                .withFoodCount(1 + (int) (seed % 2))
                .withCloseIn(seed % 4 == 1 ? 120 : 0);
        int side = 12 + (int) (seed % 7);
        return Game.start(
                Level.open(side, side)
                        .withSnake(List.of(new Cell(2, 3)), Direction.RIGHT)
                        .withSnake(List.of(new Cell(side - 3, side - 4)), Direction.LEFT),
                rules,
                seed);
    }

    private Played play(int[] firstWeights, int[] secondWeights, long seed) {
        Game game = start(seed);
        Hunter first = new Hunter(Pilots.planner(), new Hunter.Budget(0, nodes), firstWeights, NetworkWeights.FITTED);
        Hunter second = new Hunter(Pilots.planner(), new Hunter.Budget(0, nodes), secondWeights, NetworkWeights.FITTED);
        List<float[]> inputs = new ArrayList<>();
        List<Double> values = new ArrayList<>();
        while (!game.isOver() && game.turn() < MAX_TURNS) {
            game.steer(0, first.move(game.view(0)));
            game.steer(1, second.move(game.view(1)));
            Hunter.Report report = first.report();
            inputs.add(inputs(first.sumEvaluation()));
            // Each assumes the worst, so the truth lies between them.
            values.add(
                    (sigmoid(report.value() / 1024.0) + sigmoid(-second.report().value() / 1024.0)) / 2);
            game.step();
        }
        double score = (1
                        + (game.view(0).you().isAlive() ? 1 : 0)
                        - (game.view(1).you().isAlive() ? 1 : 0))
                / 2.0;
        List<Sample> samples = new ArrayList<>();
        double target = score;
        for (int turn = inputs.size() - 1; turn >= 0; turn--) {
            double value = values.get(turn);
            target = LAMBDA * target + (1 - LAMBDA) * value;
            samples.add(new Sample(inputs.get(turn), value == 0 || value == 1 ? value : target));
        }
        return new Played(samples, score, game.turn());
    }

    /** In such units that a weight of 1 is {@code 1 << 10} in the tables. */
    private static float[] inputs(SumEvaluation judged) {
        float[] inputs = new float[SIZE];
        float late = (float) judged.phase / SumEvaluation.LATE;
        for (int i = 0; i < Features.COUNT; i++) {
            inputs[2 * i] = judged.difference(i) * (1 - late) / 16;
            inputs[2 * i + 1] = judged.difference(i) * late / 16;
        }
        return inputs;
    }

    static double sigmoid(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    /** Logistic regression, by Newton's method. */
    private static int[] fit(List<Sample> samples) {
        double[] weights = new double[SIZE];
        double ridge = RIDGE * Math.sqrt(samples.size());
        for (int step = 0; step < 6; step++) {
            double[] gradient = new double[SIZE];
            double[][] hessian = new double[SIZE][SIZE];
            for (int i = 0; i < SIZE; i++) {
                gradient[i] = ridge * weights[i];
                hessian[i][i] = ridge;
            }
            for (Sample sample : samples) {
                float[] inputs = sample.inputs();
                double sum = 0;
                for (int i = 0; i < SIZE; i++) {
                    sum += weights[i] * inputs[i];
                }
                double odds = sigmoid(sum);
                for (int i = 0; i < SIZE; i++) {
                    gradient[i] += (odds - sample.target()) * inputs[i];
                    double scale = odds * (1 - odds) * inputs[i];
                    for (int j = 0; j < SIZE && scale != 0; j++) {
                        hessian[i][j] += scale * inputs[j];
                    }
                }
            }
            RealVector change = new LUDecomposition(new Array2DRowRealMatrix(hessian))
                    .getSolver()
                    .solve(new ArrayRealVector(gradient));
            Arrays.setAll(weights, i -> weights[i] - change.getEntry(i));
        }
        return Arrays.stream(weights)
                .mapToInt(weight -> (int) Math.round(1024 * weight))
                .toArray();
    }
}
