package snake.pilot;

import java.util.List;

/** Finds a good path to the food: of the cheapest that the {@link Beam} offers, the one that leaves the best prospect. */
final class Search {
    private final Position position;
    private final Beam beam;
    private final Prospect prospect;

    Search(Lanes lanes) {
        position = new Position(lanes);
        beam = new Beam(position);
        prospect = new Prospect(lanes);
    }

    /** Empty if none was found. */
    int[] best(Body body, int[] food) {
        position.set(body, food);
        List<Beam.Find> finds = beam.search();
        int[] best = {};
        double least = Double.MAX_VALUE;
        for (Beam.Find find : finds) {
            double later = finds.size() == 1 ? 0 : prospect.meanMoves(body.fed(find.path()));
            double cost = find.cost() + later * position.weights.prospect;
            if (cost < least) {
                least = cost;
                best = find.path();
            }
        }
        return best;
    }
}
