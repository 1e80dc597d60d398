package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snake.pilot.grid.FloorGraph;

/** Lays {@link Lanes} on a field: blocks where they fit, and detours through the cells left over. */
final class LaneBuilder {
    private final FloorGraph graph;
    private final int[] target;
    private int covered;

    private LaneBuilder(FloorGraph graph) {
        this.graph = graph;
        target = FloorGraph.none(2 * graph.cells);
    }

    /**
     * Layout {@code number}, from 0 to 7, or null if it does not cover the floor. The lowest bit reverses the lanes, and
     * the others shift the blocks by a cell.
     */
    static @Nullable Lanes build(FloorGraph graph, int number) {
        LaneBuilder builder = new LaneBuilder(graph);
        builder.blocks((number >> 1) & 1, number >> 2, (number & 1) == 1);
        builder.detours();
        Lanes lanes = builder.finish();
        return lanes != null && isConnected(lanes) ? lanes : null;
    }

    private void blocks(int left, int top, boolean clockwise) {
        for (int y = top; y + 1 < graph.height; y += 2) {
            for (int x = left; x + 1 < graph.width; x += 2) {
                int[] ring = {graph.at(x, y), graph.at(x, y + 1), graph.at(x + 1, y + 1), graph.at(x + 1, y)};
                if (ring[0] != NONE && ring[1] != NONE && ring[2] != NONE && ring[3] != NONE) {
                    for (int i = 0; i < 4; i++) {
                        target[2 * ring[i]] = ring[(i + (clockwise ? 3 : 1)) % 4];
                    }
                    covered += 4;
                }
            }
        }
        for (int cell = 0; cell < graph.cells; cell++) {
            if (isCovered(cell)) {
                // To cross is to carry straight on from the cell before this one in its block.
                int before = target[2 * target[2 * target[2 * cell]]];
                int across = graph.at(
                        2 * (cell % graph.width) - before % graph.width,
                        2 * (cell / graph.width) - before / graph.width);
                target[2 * cell + 1] = across != NONE && isCovered(across) ? across : NONE;
            }
        }
    }

    /** A cell's only exit can be bent out through two uncovered cells beside it, and those exits in their turn. */
    private void detours() {
        for (boolean more = covered < graph.floor; more; ) {
            int before = covered;
            for (int cell :
                    IntStream.range(0, graph.cells).filter(this::hasOneExit).toArray()) {
                for (int side = 0; side < 4; side++) {
                    detour(cell, side);
                }
            }
            more = covered > before;
        }
    }

    private void detour(int from, int side) {
        int to = target[2 * from];
        int first = graph.next(from, side);
        int last = graph.next(to, side);
        // Not across a joined edge: snakes start along the top, where the lane must run straight.
        if (first == NONE
                || last == NONE
                || graph.distanceWithinEdges(from, first) > 1
                || isCovered(first)
                || isCovered(last)) {
            return;
        }
        // With wrap, going the long way round a line of odd length takes in the odd cell that pairs cannot.
        int away = graph.side(to, from);
        int way = (graph.floor - covered) % 2 == 1 && isUncoveredRing(first, away) ? away : graph.side(from, to);
        target[2 * from] = first;
        for (int cell = first; cell != last; cell = graph.next(cell, way)) {
            target[2 * cell] = graph.next(cell, way);
            covered++;
        }
        target[2 * last] = to;
        covered++;
    }

    private boolean isUncoveredRing(int start, int side) {
        int cell = graph.next(start, side);
        while (cell != NONE && cell != start && !isCovered(cell)) {
            cell = graph.next(cell, side);
        }
        return cell == start;
    }

    private @Nullable Lanes finish() {
        if (covered == graph.floor) {
            return new Lanes(graph, target, NONE, NONE);
        }
        for (int before = 0; before < graph.cells && covered == graph.floor - 1; before++) {
            int twin = target[2 * before];
            for (int side = 0; side < 4 && hasOneExit(before) && hasOneExit(twin); side++) {
                int spare = graph.next(before, side);
                if (spare != NONE && !isCovered(spare) && graph.side(spare, target[2 * twin]) != NONE) {
                    return new Lanes(graph, target, spare, twin);
                }
            }
        }
        return null;
    }

    /** Blocks that touch no others would be left out of every cycle. */
    private static boolean isConnected(Lanes lanes) {
        int start = 0;
        while (lanes.target[2 * start] == NONE) {
            start++;
        }
        Walk walk = new Walk(lanes, start);
        boolean more = true;
        while (more) {
            more = walk.advance(0);
        }
        return walk.length() == lanes.graph.floor - (lanes.spare == NONE ? 0 : 1);
    }

    private boolean isCovered(int cell) {
        return target[2 * cell] != NONE;
    }

    private boolean hasOneExit(int cell) {
        return isCovered(cell) && target[2 * cell + 1] == NONE;
    }
}
