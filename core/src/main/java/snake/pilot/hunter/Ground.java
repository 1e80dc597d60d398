package snake.pilot.hunter;

import java.util.Arrays;
import snake.engine.Cell;
import snake.engine.Rules;
import snake.engine.View;
import snake.pilot.grid.FloorGraph;

/** What no move of a search changes: the floor, the rules, the hazards and the closing wall. */
final class Ground {
    /** Floor that closes sooner than this is no room to live in. */
    private static final int LASTING = 25;

    final FloorGraph graph;
    /** The ints in a set of cells. */
    final int words;
    /** The steps that count as a short way on this field. */
    final int span;

    final boolean wraps;
    final boolean battlesnake;
    final boolean constricts;
    final boolean lateGrowth;
    final int[] floor;
    /** Floor with no hazard, that is not about to close. */
    final int[] safe;

    final int[] rim;
    /** One colour of a chessboard. A path takes the two in turn. */
    final int[] dark;
    /** The health that a head loses on each cell; less than 0 where it gains some. */
    final int[] damage;
    /** The first move of the search that ends in the wall on each cell. */
    final int[] closesOn;
    /** From 0 in the middle to 16 in a corner. */
    final int[] remoteness;

    final Hazards hazards;

    /** How many cells of the floor are not safe. */
    int unsafe;

    private final int cellScale;
    private final int[] columns;
    private final int[] rows;

    Ground(View view) {
        graph = new FloorGraph(view);
        words = Math.max(4, (graph.cells + 31) / 32);
        span = (graph.width + graph.height) / 2;
        cellScale = (128 << 16) / graph.floor;
        columns = new int[graph.cells];
        rows = new int[graph.cells];
        Rules rules = view.rules();
        wraps = rules.wrap();
        battlesnake = rules.ruleset().isPresent();
        constricts = battlesnake && rules.ruleset().orElseThrow().constricts();
        lateGrowth = rules.lateGrowth();
        floor = new int[words];
        safe = new int[words];
        rim = new int[words];
        dark = new int[words];
        damage = new int[graph.cells];
        closesOn = new int[graph.cells];
        remoteness = new int[graph.cells];
        hazards = new Hazards(graph, rules.hazardDamage());
        for (int cell = 0; cell < graph.cells; cell++) {
            int x = cell % graph.width;
            int y = cell / graph.width;
            columns[cell] = x;
            rows[cell] = y;
            for (int side = 0; side < 4; side++) {
                if (graph.next(cell, side) == FloorGraph.NONE) {
                    Bits.add(rim, 0, cell);
                }
            }
            if ((x + y) % 2 == 0) {
                Bits.add(dark, 0, cell);
            }
            int offCentre = Math.abs(2 * x + 1 - graph.width) + Math.abs(2 * y + 1 - graph.height);
            remoteness[cell] = wraps ? 0 : 16 * offCentre / (graph.width + graph.height - 2);
        }
    }

    /** A number of cells, as if the floor had 128. */
    int scaled(int cells) {
        return (cells * cellScale) >> 16;
    }

    /** The fewest moves between two cells, were nothing in the way. */
    int distance(int from, int to) {
        int across = Math.abs(columns[from] - columns[to]);
        int down = Math.abs(rows[from] - rows[to]);
        return wraps ? Math.min(across, graph.width - across) + Math.min(down, graph.height - down) : across + down;
    }

    void update(View view) {
        Arrays.fill(damage, 1);
        for (Cell hazard : view.hazards()) {
            damage[graph.index(hazard)] =
                    Math.min(100, damage[graph.index(hazard)] + view.rules().hazardDamage());
        }
        Arrays.fill(floor, 0);
        Arrays.fill(safe, 0);
        unsafe = 0;
        boolean closes = view.rules().closeIn() > 0;
        for (int cell = 0; cell < graph.cells; cell++) {
            closesOn[cell] = closes ? view.movesUntilClosed(graph.cell(cell)) : Integer.MAX_VALUE;
            if (graph.isFloor(cell) && closesOn[cell] > 1) {
                Bits.add(floor, 0, cell);
                if (damage[cell] <= 1 && closesOn[cell] > LASTING) {
                    Bits.add(safe, 0, cell);
                } else {
                    unsafe++;
                }
            }
        }
        if (battlesnake && unsafe > 0) {
            hazards.update(safe);
        } else {
            hazards.clear();
        }
    }
}
