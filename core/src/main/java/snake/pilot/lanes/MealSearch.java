package snake.pilot.lanes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import snake.pilot.grid.Body;

/** Finds a good path to the food: of the cheapest that the {@link BeamSearch} offers, the one that leaves the next meal nearest. */
final class MealSearch {
    /** Paths to one food end alike, so if these fail the test, the rest would. */
    private static final int TESTED = 6;

    private final LanePosition position;
    private final BeamSearch beam;
    private final NextMealDistance nextMeal;

    MealSearch(Lanes lanes) {
        position = new LanePosition(lanes);
        beam = new BeamSearch(position);
        nextMeal = new NextMealDistance(lanes);
    }

    /** The best path after which the body passes a test, or an empty one. If {@code lenient}, it may break the rule near the tail. */
    int[] best(Body body, int[] food, boolean lenient, Predicate<Body> test) {
        position.set(body, food, lenient);
        List<BeamSearch.Result> results = beam.search();
        int grace = lenient ? position.weights.nextGrace : 0;
        List<BeamSearch.Result> ranked = new ArrayList<>();
        for (BeamSearch.Result result : results) {
            int strays = position.strays + 1 - result.path().length;
            double later = results.size() == 1 ? 0 : nextMeal.meanMoves(body.fed(result.path()), strays, grace);
            ranked.add(new BeamSearch.Result(result.path(), result.cost() + (int) (later * position.weights.nextMeal)));
        }
        ranked.sort(Comparator.comparingInt(BeamSearch.Result::cost));
        for (BeamSearch.Result result : ranked.subList(0, Math.min(ranked.size(), TESTED))) {
            if (test.test(body.fed(result.path()))) {
                return result.path();
            }
        }
        return new int[0];
    }
}
