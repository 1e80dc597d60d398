package snake.pilot.grid;

import java.util.Arrays;
import java.util.List;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Ruleset;
import snake.engine.Topology;
import snake.engine.View;

/** A game's floor as a graph. A cell is the number {@code y * width + x}. */
public final class FloorGraph {
    public static final int NONE = -1;
    public static final Direction[] WAYS = Direction.values();

    public final int width;
    public final int height;
    public final int cells;
    public final boolean tailKills;

    /** Whether every snake grows on every move. */
    public final boolean constricts;

    private final boolean growthCounts;

    /** How many cells can be reached from the start. */
    public final int floor;

    private final Topology topology;
    private final boolean[] open;
    private final int[] neighbours;

    public FloorGraph(View view) {
        width = view.level().width();
        height = view.level().height();
        cells = width * height;
        tailKills = view.rules().tailKills();
        constricts = view.rules().ruleset().filter(Ruleset::constricts).isPresent();
        growthCounts = view.rules().ruleset().isPresent();
        topology = view.topology();
        floor = view.reachable();
        open = new boolean[cells];
        for (int cell = 0; cell < cells; cell++) {
            open[cell] = view.isFree(cell(cell));
        }
        view.you().body().forEach(segment -> open[index(segment)] = true);
        view.rivals().forEach(rival -> rival.body().forEach(segment -> open[index(segment)] = true));
        neighbours = new int[4 * cells];
        for (int cell = 0; cell < cells; cell++) {
            Cell from = cell(cell);
            for (Direction way : WAYS) {
                Cell to = topology.next(from, way);
                neighbours[4 * cell + way.ordinal()] = at(to.x(), to.y());
            }
        }
    }

    public int index(Cell cell) {
        return cell.y() * width + cell.x();
    }

    public int[] indexes(List<Cell> list) {
        int[] indexes = new int[list.size()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = index(list.get(i));
        }
        return indexes;
    }

    /** The food that is worth eating: none where snakes grow and keep their health anyway. */
    public int[] food(View view) {
        return indexes(constricts ? List.of() : view.food());
    }

    /** Whether one snake would survive a meeting with the other's head. */
    public boolean beats(Body one, Body other) {
        return one.length() - other.length() + (growthCounts ? one.growth() - other.growth() : 0) > 0;
    }

    public Cell cell(int index) {
        return new Cell(index % width, index / width);
    }

    public boolean isFloor(int cell) {
        return open[cell];
    }

    /** The floor cell at these coordinates, or {@link #NONE}. */
    public int at(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && open[y * width + x] ? y * width + x : NONE;
    }

    /** The floor cell on one side, or {@link #NONE}. Sides are numbered as in {@link #WAYS}. */
    public int next(int cell, int side) {
        return neighbours[4 * cell + side];
    }

    /** The side of one cell on which another lies, or {@link #NONE}. */
    public int side(int from, int to) {
        for (int side = 0; side < 4; side++) {
            if (next(from, side) == to) {
                return side;
            }
        }
        return NONE;
    }

    /** The fewest moves between two cells, were nothing in the way. */
    public int distance(int from, int to) {
        return topology.distance(cell(from), cell(to));
    }

    /** An array in which every entry is {@link #NONE}. */
    public static int[] none(int length) {
        int[] array = new int[length];
        Arrays.fill(array, NONE);
        return array;
    }

    /** The distance without crossing an edge, even where the edges join. */
    public int distanceWithinEdges(int from, int to) {
        return cell(from).distanceTo(cell(to));
    }
}
