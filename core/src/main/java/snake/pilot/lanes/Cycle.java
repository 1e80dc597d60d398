package snake.pilot.lanes;

import org.jspecify.annotations.Nullable;
import snake.engine.Direction;
import snake.engine.Pilot;
import snake.engine.Rules;
import snake.engine.Twist;
import snake.engine.View;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;

/** Follows one Hamiltonian cycle for ever. Where none runs through its body, it leaves the moves to another pilot. */
public final class Cycle implements Pilot {
    private final Pilot fallback;

    /** The moves of one lap; null where the food decides, or there is no cycle. */
    private @Nullable Direction[] moves = {null};

    private @Nullable Lanes lanes;
    private int next;
    private long due = -1;

    public Cycle(Pilot fallback) {
        this.fallback = fallback;
    }

    @Override
    public Direction move(View view) {
        if (view.turn() != due++) {
            lay(view);
        }
        Direction move = moves[next];
        next = next + 1 == moves.length ? 0 : next + 1;
        return move != null ? move : decide(view);
    }

    private void lay(View view) {
        FloorGraph graph = new FloorGraph(view);
        Body body = Body.of(view.you(), graph);
        Lanes fitting = breaksCycles(view) ? null : new Layouts(graph).carrying(body);
        lanes = fitting;
        due = view.turn() + 1;
        moves = new Direction[1];
        next = 0;
        if (fitting != null) {
            Walk walk = new Walk(fitting, fitting.onLane(body.cells()));
            boolean more = true;
            while (more) {
                // Crossing sideways and turning otherwise makes long straight rows.
                int across = fitting.target[2 * walk.last() + 1];
                more = walk.advance(Math.abs(across - walk.last()) == 1 ? 1 : 0);
            }
            int[] cycle = walk.from(0);
            moves = new Direction[cycle.length];
            for (int i = 0; i < cycle.length; i++) {
                int to = cycle[(i + 1) % cycle.length];
                moves[i] = to == fitting.twin || cycle[i] == fitting.twin
                        ? null
                        : FloorGraph.WAYS[graph.side(cycle[i], to)];
            }
            next = body.length() - 1;
        }
    }

    /** Whether the snake may be moved off its cycle, find it blocked, or be made to wait and so lose its place. */
    private static boolean breaksCycles(View view) {
        Rules rules = view.rules();
        return rules.has(Twist.PORTAL)
                || rules.has(Twist.FLIP)
                || rules.has(Twist.BRICKS)
                || rules.closeIn() > 0
                || (rules.has(Twist.ZEN) && !view.rivals().isEmpty())
                || !view.level().portals().isEmpty();
    }

    /** The way into the twin or the spare cell, or out of it. */
    private Direction decide(View view) {
        if (lanes == null) {
            return fallback.move(view);
        }
        FloorGraph graph = lanes.graph;
        int head = graph.index(view.you().head());
        int to = lanes.onField(lanes.target[2 * lanes.onLane(head)], graph.indexes(view.food()));
        return FloorGraph.WAYS[graph.side(head, to)];
    }
}
