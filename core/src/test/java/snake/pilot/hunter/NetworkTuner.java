package snake.pilot.hunter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Position;
import snake.engine.Rules;
import snake.engine.Ruleset;
import snake.engine.View;
import snake.pilot.Pilots;
import snake.pilot.hunter.NetworkTrainer.Sample;

/**
 * Fits {@link NetworkWeights} to Battlesnake games of the hunter against itself, much as {@link SumTuner} fits the sum.
 *
 * <p>Arguments: the rounds, the games of a round, and the positions for a move.
 */
public final class NetworkTuner {
    /** Reported figures use seeds below this. */
    private static final long FIRST_SEED = 3_000_000;

    private record Kind(Ruleset ruleset, int side, int share) {}

    /** Each kind of game, as often as its share says. Constrictor's games are short, and those on 19×19 are long. */
    private static final List<Kind> KINDS = Stream.of(
                    new Kind(Ruleset.STANDARD, 11, 26),
                    new Kind(Ruleset.STANDARD, 7, 5),
                    new Kind(Ruleset.STANDARD, 19, 1),
                    new Kind(Ruleset.ROYALE, 11, 14),
                    new Kind(Ruleset.WRAPPED, 11, 3),
                    new Kind(Ruleset.CONSTRICTOR, 11, 12),
                    new Kind(Ruleset.WRAPPED_CONSTRICTOR, 11, 3))
            .flatMap(kind -> Collections.nCopies(kind.share(), kind).stream())
            .toList();

    /**
     * What a snake in a crowd earns by lasting until the last duel and losing it, where a win earns 1. These games are among
     * equals, but against other bots the hunter wins most of its duels, so it should take care to reach them.
     */
    private static final double LAST_TWO = 0.35;

    private static final double LAMBDA = 0.93;
    /** The share of moves that are drawn at random, since a search also judges positions that good play never reaches. */
    private static final double DRAWN_MOVES = 0.02;

    private static final int MAX_TURNS = 500;
    private static final int SAMPLES_KEPT = 3_000_000;
    private static final float RATE = 0.001f;

    /** What each snake saw on a turn, or null if it was out, what the searches expect it to earn, and whether its move was drawn. */
    @SuppressWarnings("ArrayRecordComponent") // Turns are never compared.
    private record Turn(int rivals, int[][] inputs, double[] expected, boolean[] drawn) {}

    private NetworkTuner() {}

    public static void main(String[] arguments) {
        int rounds = Integer.parseInt(arguments[0]);
        int games = Integer.parseInt(arguments[1]);
        int nodes = Integer.parseInt(arguments[2]);
        NetworkTrainer trainer = new NetworkTrainer(NetworkWeights.FITTED);
        List<Sample> kept = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            int[] network = trainer.network();
            long first = FIRST_SEED + (long) round * games;
            List<Sample> fresh = LongStream.range(first, first + games)
                    .parallel()
                    .mapToObj(seed -> play(network, nodes, seed))
                    .flatMap(List::stream)
                    .toList();
            kept.addAll(fresh);
            // Early games are of a weaker player, so they are forgotten sooner.
            int worthKeeping = Math.min(SAMPLES_KEPT, (3 + round / 3) * fresh.size());
            kept.subList(0, Math.max(0, kept.size() - worthKeeping)).clear();
            double error = trainer.train(kept, 3 * fresh.size(), RATE * (rounds - round) / rounds);
            System.out.printf(
                    "round %d: %d positions a game, error %.4f%n", round + 1, fresh.size() / games, Math.sqrt(error));
        }
        System.out.println(Arrays.toString(trainer.network()));
    }

    private static Game start(Random random, long seed) {
        Kind kind = KINDS.get(random.nextInt(KINDS.size()));
        int snakes = random.nextInt(5) == 0 ? 2 : 4;
        return Game.from(
                Position.of(Level.open(kind.side(), kind.side()), snakes), Rules.battlesnake(kind.ruleset()), seed);
    }

    private static List<Sample> play(int[] network, int nodes, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Game game = start(random, seed);
        List<Hunter> hunters = game.snakes().stream()
                .map(snake -> new Hunter(Pilots.planner(), new Hunter.Budget(0, nodes), null, network))
                .toList();
        List<Turn> turns = new ArrayList<>();
        while (!game.isOver() && game.turn() < MAX_TURNS) {
            turns.add(steerAll(game, hunters, random));
            game.step();
        }
        Turn last = turns.get(turns.size() - 1);
        if (!game.isOver()) {
            return samples(turns, last.expected());
        }
        // The last snakes share the win if they all go out at once.
        double[] result = new double[hunters.size()];
        Arrays.fill(result, living(game).length == 0 ? 1.0 / (last.rivals() + 1) : 0);
        Arrays.stream(living(game)).forEach(snake -> result[snake] = 1);
        return samples(turns, result);
    }

    private static int[] living(Game game) {
        return IntStream.range(0, game.snakes().size())
                .filter(snake -> game.snakes().get(snake).isAlive())
                .toArray();
    }

    private static Turn steerAll(Game game, List<Hunter> hunters, Random random) {
        int[][] inputs = new int[hunters.size()][];
        double[] expected = new double[hunters.size()];
        boolean[] drawn = new boolean[hunters.size()];
        for (int snake : living(game)) {
            View view = game.view(snake);
            Hunter hunter = hunters.get(snake);
            Direction move = hunter.move(view);
            if (random.nextDouble() < DRAWN_MOVES && !view.safeMoves().isEmpty()) {
                List<Direction> safe = List.copyOf(view.safeMoves());
                Direction other = safe.get(random.nextInt(safe.size()));
                drawn[snake] = other != move;
                move = other;
            }
            game.steer(snake, move);
            inputs[snake] = hunter.networkInputs();
            expected[snake] = 1e-9 + SumTuner.sigmoid(hunter.report().value() / 1024.0);
        }
        // Each assumes the worst, but what they earn between them is fixed.
        int rivals = living(game).length - 1;
        double scale =
                (rivals == 1 ? 1 : 1 + LAST_TWO) / Arrays.stream(expected).sum();
        Arrays.setAll(expected, snake -> Math.min(1, expected[snake] * scale));
        return new Turn(rivals, inputs, expected, drawn);
    }

    /** TD(lambda), backward from the result. What follows a drawn move says nothing of the position before it. */
    private static List<Sample> samples(List<Turn> turns, double[] result) {
        List<Sample> samples = new ArrayList<>();
        for (int snake = 0; snake < result.length; snake++) {
            double target = result[snake];
            boolean inDuel = false;
            for (int i = turns.size() - 1; i >= 0; i--) {
                Turn turn = turns.get(i);
                if (turn.inputs()[snake] == null) {
                    target = 0;
                    continue;
                }
                if (inDuel && turn.rivals() > 1) {
                    target = LAST_TWO + (1 - LAST_TWO) * target;
                }
                inDuel = turn.rivals() == 1;
                double later = turn.drawn()[snake] ? 0 : LAMBDA;
                target = later * target + (1 - later) * turn.expected()[snake];
                samples.add(new Sample(turn.inputs()[snake], turn.rivals(), target));
            }
        }
        return samples;
    }
}
