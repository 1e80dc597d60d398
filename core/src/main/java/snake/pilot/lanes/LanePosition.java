package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import snake.pilot.grid.Body;

/** A snake on the lanes, as a search for its next meal sees it. */
final class LanePosition {
    final Lanes lanes;

    /** For each cell, the first move on which it holds no part of the present body. */
    final int[] release;

    /** The same for each place, but of that part of the body which lies by the rule. */
    final int[] laid;

    Body body = new Body(new int[0], 0);
    int[] food = {};
    Weights weights;

    /** How many segments at the tail's end do not lie by the rule. */
    int strays;

    private final CellPenalties cellPenalties;

    /** How the penalty for pairing with a segment changes with each move that it has left, in 1,024ths. */
    private int ageing;

    LanePosition(Lanes lanes) {
        this.lanes = lanes;
        release = new int[lanes.graph.cells];
        laid = new int[lanes.places];
        cellPenalties = new CellPenalties(lanes.graph);
        weights = new Weights(lanes, 1);
    }

    void set(Body body, int[] food, boolean lenient) {
        this.body = body;
        this.food = food;
        weights = new Weights(lanes, body.length());
        strays = lanes.strays(body.cells());
        lanes.fillReleases(body, strays, lenient ? weights.grace : 0, release, laid);
        cellPenalties.update(release, body, weights);
        ageing = ((weights.pairNew - weights.pairOld) << 10) / (body.length() + body.growth());
        if (lanes.isTwoWay()) {
            addContacts(lanes.graph.distance(body.head(), food[0]));
        }
    }

    /** With no mates to pair with, any wall or segment beside a cell counts. */
    private void addContacts(int arrival) {
        for (int exit = 0; exit < lanes.target.length; exit++) {
            int beside = lanes.target[exit];
            if (beside == NONE) {
                cellPenalties.penalties[exit >> 2] += weights.wall;
            } else if (release[beside] > arrival) {
                cellPenalties.penalties[exit >> 2] += pairing(release[beside] - arrival);
            }
        }
    }

    private int pairing(int life) {
        return weights.pairOld + ((life * ageing) >> 10);
    }

    /**
     * What taking an exit will cost later meals, if this one comes on move {@code arrival}. Food on the free mate of a
     * segment can be reached only by creeping along the body, so paths pay for leaving mates free, and gain by pairing up.
     */
    int penalty(int exit, int arrival, boolean mateOnPath) {
        if (lanes.isTwoWay()) {
            return cellPenalties.penalties[exit >> 2] + weights.unpaired;
        }
        int mate = lanes.mate[exit >> 1];
        int penalty = cellPenalties.penalties[exit >> 1];
        if (mate == NONE) {
            return penalty + weights.wall;
        }
        if (mateOnPath) {
            return penalty + weights.pairOwn;
        }
        int life = release[mate] - arrival;
        return penalty + (life > 0 ? pairing(life) : weights.unpaired);
    }

    /** Whether the present body, as it will be on move {@code arrival}, makes an exit break the rule. */
    boolean forbids(int exit, int arrival) {
        int place = lanes.entered[exit];
        return place != NONE && laid[place] > arrival && laid[lanes.mate[exit >> 1]] <= arrival;
    }
}
