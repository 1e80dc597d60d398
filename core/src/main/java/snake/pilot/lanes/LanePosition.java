package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import snake.pilot.grid.Body;

/** A snake on the lanes, as a search for its next meal sees it. */
final class LanePosition {
    final Lanes lanes;

    /** For each place, the first move on which it holds no part of the present body. */
    final int[] release;

    Body body = new Body(new int[0], 0);
    int[] food = {};
    Weights weights;

    private final CellPenalties cellPenalties;

    /** How the penalty for pairing with a segment changes with each move that it has left, in 1,024ths. */
    private int ageing;

    LanePosition(Lanes lanes) {
        this.lanes = lanes;
        release = new int[lanes.places];
        cellPenalties = new CellPenalties(lanes.graph);
        weights = new Weights(lanes.graph.floor, 1);
    }

    void set(Body body, int[] food) {
        this.body = body;
        this.food = food;
        lanes.fillReleases(body, release);
        weights = new Weights(lanes.graph.floor, body.length());
        cellPenalties.update(release, body, weights);
        ageing = ((weights.pairNew - weights.pairOld) << 10) / (body.length() + body.growth());
    }

    /**
     * What taking an exit will cost later meals, if this one comes on move {@code arrival}. Food on the free mate of a
     * segment can be reached only by creeping along the body, so paths pay for leaving mates free, and gain by pairing up.
     */
    int penalty(int exit, int arrival, boolean mateOnPath) {
        int mate = lanes.mate[exit >> 1];
        int penalty = cellPenalties.penalties[exit >> 1];
        if (mate == NONE) {
            return penalty + weights.wall;
        }
        if (mateOnPath) {
            return penalty + weights.pairOwn;
        }
        int life = release[mate] - arrival;
        return penalty + (life > 0 ? weights.pairOld + ((life * ageing) >> 10) : weights.unpaired);
    }

    /** Whether the present body, as it will be on move {@code arrival}, makes an exit break the rule. */
    boolean forbids(int exit, int arrival) {
        int place = lanes.entered[exit];
        return place != NONE && release[place] > arrival && release[lanes.mate[exit >> 1]] <= arrival;
    }
}
