package snake.pilot.hunter;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Pilot;
import snake.engine.Snake;
import snake.engine.View;
import snake.pilot.grid.FloorGraph;
import snake.pilot.grid.HungerCount;

/** Searches the turns ahead against rivals. Where its search does not apply, another pilot steers. */
public final class Hunter implements Pilot {
    private static final int MAX_NODES = 5000;

    /** What a hungry move adds to the other pilot's choice at first, and up to which sum. After that it adds 1. */
    private static final int APPETITE = 20;

    private static final int EARLY_APPETITE = 200;
    private static final int MAX_APPETITE = 1200;

    /** What it may spend on a move: milliseconds if there are any, and else positions. */
    record Budget(int millis, int nodes) {}

    private record Parts(Search search, Deepening deepening, SumEvaluation sum, NetworkInputs inputs, int nodes) {}

    private final Pilot fallback;
    private final Budget budget;
    private final int @Nullable [] weights;
    private final int[] network;
    private final HungerCount hungerCount = new HungerCount();
    private @Nullable Parts parts;
    private boolean searched;

    /** With 0 milliseconds, it searches as many positions as the field's size allows. */
    public Hunter(Pilot fallback, int millis) {
        this(fallback, new Budget(millis, 0), null, NetworkWeights.FITTED);
    }

    /** For tuning. With no weights for the sum, it takes those of the game's rules. */
    Hunter(Pilot fallback, Budget budget, int @Nullable [] weights, int[] network) {
        this.fallback = fallback;
        this.budget = budget;
        this.weights = weights;
        this.network = network;
    }

    @Override
    public Direction move(View view) {
        long began = budget.millis() > 0 ? System.nanoTime() : 0;
        searched = !view.rivals().isEmpty() && SearchLimits.allow(view.level(), view.rules());
        if (!searched) {
            return fallback.move(view);
        }
        Parts ready = parts == null ? assemble(view) : parts;
        parts = ready;
        Search search = ready.search();
        load(search, view);
        if (!search.board.ground.battlesnake) {
            favourFood(ready, view);
        }
        // The network doubles the cost of a position, and the default budget must fit a tick in a browser.
        int nodes = budget.nodes() == 0 && NetworkEvaluation.suits(search.board) ? ready.nodes() / 2 : ready.nodes();
        BooleanSupplier spent = budget.millis() > 0
                ? () -> System.nanoTime() - began >= budget.millis() * 1_000_000L
                : () -> search.nodes >= nodes;
        return FloorGraph.WAYS[ready.deepening().bestSide(spent)];
    }

    @Override
    public List<Cell> plan() {
        return searched ? List.of() : fallback.plan();
    }

    private Parts assemble(View view) {
        Ground ground = new Ground(view);
        boolean timed = budget.millis() > 0;
        // Both floods give the same, but the default budget must also be quick in a browser, where longs are not.
        boolean small = SmallTerritory.fits(ground) && (timed || budget.nodes() > 0);
        Territory territory = small ? new SmallTerritory(ground) : new WideTerritory(ground);
        SumEvaluation sum = new SumEvaluation(
                new Features(ground, territory),
                weights != null ? weights : ground.battlesnake ? SumWeights.BATTLESNAKE : SumWeights.PLAIN);
        NetworkInputs inputs = new NetworkInputs(ground, territory);
        Evaluation byNetwork = new NetworkEvaluation(inputs, network);
        Evaluation evaluation = board -> NetworkEvaluation.suits(board) ? byNetwork.of(board) : sum.of(board);
        Search search = new Search(new SearchBoard(ground), evaluation, new Transpositions(timed ? 17 : 13));
        // A flood's work grows with the field's area and its width.
        int nodes = budget.nodes() > 0
                ? budget.nodes()
                : Math.min(MAX_NODES, 12_000_000 / (ground.graph.cells * ground.span));
        return new Parts(search, new Deepening(search), sum, inputs, nodes);
    }

    /** Without health, nothing in the search says that it must eat. So the hungrier, the more it follows the other pilot. */
    private void favourFood(Parts ready, View view) {
        long hunger = Math.max(0, hungerCount.movesAt(view) - ready.search().board.ground.span);
        int bonus = (int) Math.min(MAX_APPETITE, Math.min(EARLY_APPETITE, APPETITE * hunger) + hunger);
        ready.deepening().favour(bonus == 0 ? 0 : fallback.move(view).ordinal(), bonus);
    }

    private static void load(Search search, View view) {
        Cell head = view.you().head();
        ToIntFunction<Snake> distance = snake -> view.topology().distance(head, snake.head());
        List<Snake> lineup = new ArrayList<>(view.rivals());
        lineup.sort(Comparator.comparingInt(distance));
        lineup.add(0, view.you());
        search.board.load(view, lineup);
    }

    /** How the latest search went, for tuning and benchmarks. */
    record Report(int value, int depth, long nodes) {}

    Report report() {
        Parts used = requireNonNull(parts);
        return new Report(used.deepening().value, used.deepening().depth, used.search().nodes);
    }

    /** For tuning: the sum, once it has judged the latest position. */
    SumEvaluation sumEvaluation() {
        Parts used = requireNonNull(parts);
        used.sum().of(used.search().board);
        return used.sum();
    }

    /** For tuning: what the network saw in the latest position. */
    int[] networkInputs() {
        Parts used = requireNonNull(parts);
        return used.inputs().of(used.search().board).clone();
    }
}
