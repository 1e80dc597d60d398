package snake.pilot.lanes;

import java.util.List;
import snake.pilot.grid.Body;

/** Finds a good path to the food: of the cheapest that the {@link BeamSearch} offers, the one that leaves the next meal nearest. */
final class MealSearch {
    private final LanePosition position;
    private final BeamSearch beam;
    private final NextMealDistance nextMeal;

    MealSearch(Lanes lanes) {
        position = new LanePosition(lanes);
        beam = new BeamSearch(position);
        nextMeal = new NextMealDistance(lanes);
    }

    /** Empty if none was found. */
    int[] best(Body body, int[] food) {
        position.set(body, food);
        List<BeamSearch.Result> results = beam.search();
        int[] best = {};
        double least = Double.MAX_VALUE;
        for (BeamSearch.Result result : results) {
            double later = results.size() == 1 ? 0 : nextMeal.meanMoves(body.fed(result.path()));
            double cost = result.cost() + later * position.weights.nextMeal;
            if (cost < least) {
                least = cost;
                best = result.path();
            }
        }
        return best;
    }
}
