package snake.pilot.lanes;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Pilot;
import snake.engine.Rules;
import snake.engine.View;
import snake.pilot.Pilots;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;

/**
 * Tunes {@link Weights} by stochastic descent, from the values that they have, and prints the tables. Each game nudges
 * every number up or down at random. The moves spent near a row's stage of the game then steer that row.
 *
 * <p>Arguments: the side of the field, the games, the tenths of each game to play, and optionally the first seed.
 */
public final class PlannerTuner {
    /** Reported figures use seeds below this. */
    private static final long FIRST_SEED = 1_000_000;

    /** How far each column is nudged, on the lanes and off them. Zero for one that is not used there. */
    private static final double[][] NUDGES = {
        {0.25, 0.25, 0.25, 0.25, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 0.15, 0.15, 0.15, 0.5, 0.5},
        {0.25, 0, 0.25, 0.25, 0.25, 0.4, 0.5, 0.6, 0.8, 1, 0.15, 0.15, 0.3, 0, 0}
    };

    private static final int ROWS = Weights.LARGE.length;

    /** A path costs moves at the meals after it, so a row answers for a slightly later stage than its own. */
    private static final double LAG = 0.1;

    /** These games only show what is usual. */
    private static final int WARM_UP = 20;

    private final int side;
    private final int tenths;

    /** The planner's own tables, and the values about which they are nudged. */
    private final double[][][] live;

    private final double[][][] centre;
    private final double[] usual = new double[ROWS];
    private final double[] variance = new double[ROWS];

    PlannerTuner(int side, int tenths) {
        if ((side > Weights.SMALL_SIDE && side < Weights.LARGE_SIDE) || side < 4 || side % 2 == 1) {
            throw new IllegalArgumentException("The side must be even, and from 4 to 10 or at least 20.");
        }
        this.side = side;
        this.tenths = tenths;
        live = side <= Weights.SMALL_SIDE
                ? new double[][][] {Weights.SMALL, Weights.TWO_WAY_SMALL}
                : new double[][][] {Weights.LARGE, Weights.TWO_WAY_LARGE};
        centre = copy(live);
    }

    public static void main(String[] args) {
        if (args.length < 3) {
            System.err.println("usage: benchmarks/tune-planner SIDE GAMES TENTHS [SEED]");
            System.exit(2);
        }
        int side = Integer.parseInt(args[0]);
        long seed = Math.max(FIRST_SEED, args.length > 3 ? Long.parseLong(args[3]) : 0);
        double[][][] tables = new PlannerTuner(side, Integer.parseInt(args[2])).tune(Integer.parseInt(args[1]), seed);
        for (int table = 0; table < 2; table++) {
            System.out.println((table == 0 ? "" : "TWO_WAY_") + (side <= Weights.SMALL_SIDE ? "SMALL" : "LARGE"));
            for (double[] row : tables[table]) {
                System.out.println(Arrays.stream(row)
                        .mapToObj(value -> String.format(Locale.ROOT, "%.2f", value))
                        .collect(Collectors.joining(", ", "{", "},")));
            }
        }
    }

    /** The mean of the tables over the second half of the games, which is less noisy than the last. */
    double[][][] tune(int games, long firstSeed) {
        Random random = new Random(firstSeed);
        double[][][] mean = copy(centre);
        for (int game = 0; game < games; game++) {
            forEach((t, r, c) -> live[t][r][c] = centre[t][r][c] + (random.nextBoolean() ? 1 : -1) * NUDGES[t][c]);
            double[] surprise = surprise(play(firstSeed + game), game);
            double share = 1.0 / Math.max(1, game + 1 - games / 2);
            forEach((t, r, c) -> {
                centre[t][r][c] -= surprise[r] * (live[t][r][c] - centre[t][r][c]) / Math.sqrt(games);
                mean[t][r][c] += share * (centre[t][r][c] - mean[t][r][c]);
            });
        }
        return mean;
    }

    /** By how many standard deviations each row's moves were more than usual. */
    private double[] surprise(double[] moves, int game) {
        double[] surprise = new double[ROWS];
        double share = Math.max(0.02, 1.0 / (game + 1));
        for (int row = 0; row < ROWS; row++) {
            double excess = moves[row] - usual[row];
            surprise[row] = game < WARM_UP ? 0 : excess / Math.sqrt(variance[row] + 1);
            usual[row] += share * excess;
            variance[row] += game == 0 ? 0 : share * (excess * excess - variance[row]);
        }
        return surprise;
    }

    /** The moves that each row answers for. Luck is taken out: how much further than the mean each food seemed to land. */
    private double[] play(long seed) {
        Game game = Game.start(Level.open(side, side), Rules.standard().withTailKills(true), seed);
        View view = game.view(0);
        Pilot pilot = Pilots.planner();
        FloorGraph graph = new FloorGraph(view);
        Layouts layouts = new Layouts(graph);
        List<Lanes> choices = List.of(layouts.pair(0), layouts.pair(1), new Lanes(graph));
        NextMealDistance[] judges = choices.stream().map(NextMealDistance::new).toArray(NextMealDistance[]::new);
        double[] moves = new double[ROWS];
        while (!game.isOver() && 10 * view.you().length() < tenths * graph.floor) {
            Body body = Body.of(view.you(), graph);
            int choice = Weights.ignoresLanes(graph.floor, body.length()) ? 2 : layouts.nearer(body);
            Lanes lanes = choices.get(choice);
            NextMealDistance judge = judges[choice];
            double spent =
                    judge.meanMoves(body, lanes.strays(body.cells()), new Weights(lanes, body.length()).nextGrace)
                            - judge.movesTo(graph.index(view.food().get(0)));
            for (; !game.isOver() && view.you().length() == body.length(); spent++) {
                game.step(pilot.move(view));
            }
            double stage = (ROWS - 1.0) * body.length() / graph.floor - LAG;
            for (int row = 0; row < ROWS; row++) {
                moves[row] += spent * Math.max(0, 1 - Math.abs(stage - row));
            }
        }
        return moves;
    }

    private interface Entry {
        void visit(int table, int row, int column);
    }

    /** Visits the rows whose stage is played. */
    private void forEach(Entry entry) {
        for (int table = 0; table < live.length; table++) {
            for (int row = 0; row < live[table].length && 2 * row <= tenths; row++) {
                for (int column = 0; column < NUDGES[table].length; column++) {
                    entry.visit(table, row, column);
                }
            }
        }
    }

    private static double[][][] copy(double[][][] tables) {
        return Arrays.stream(tables)
                .map(table -> Arrays.stream(table).map(double[]::clone).toArray(double[][]::new))
                .toArray(double[][][]::new);
    }
}
