package snake.pilot.lanes;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.Arrays;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;

/**
 * One-way lanes over a field, on which a simple local rule keeps a Hamiltonian cycle open. docs/autopilot.md has the
 * argument, with pictures.
 *
 * <p>The floor is cut into 2x2 <b>blocks</b>, each a ring of four cells. A cell has two exits: one <b>turns</b> within its
 * block, and one <b>crosses</b> into the next. Cells that are joined by crossings circle a <b>corner</b>. So a turn enters
 * a new corner, and a crossing a new block. A cell's <b>mate</b> is the one other cell with the same two exits. Where
 * there is no block to cross into, a cell has one exit and no mate, and all the corners along that wall are one.
 *
 * <p><b>The rule:</b> a move onto a free cell is safe if the mate of the cell that it leaves is part of the body, or if
 * the block or corner that it enters holds no part of the body.
 *
 * <p>Cells, blocks and corners are all <b>places</b>, numbered in that order, so that one array can describe them all.
 * Exit number {@code 2 * cell} turns, and {@code 2 * cell + 1} crosses.
 */
public final class Lanes {
    final FloorGraph graph;

    /** The cell to which each exit leads. */
    final int[] target;

    /** The two exits that lead to each cell, at {@code 2 * cell} and the next. */
    final int[] entries;

    /** The block or corner that each exit enters; none for a cell's only exit. */
    final int[] entered;

    final int[] mate;
    final int[] block;
    final int[] corner;
    final int places;

    /**
     * A floor with an odd number of cells has no Hamiltonian cycle. This cell is then off the lanes, and is visited in
     * place of its {@link #twin} when it has food.
     */
    final int spare;

    final int twin;

    Lanes(FloorGraph graph, int[] target, int spare, int twin) {
        this.graph = graph;
        this.target = target;
        this.spare = spare;
        this.twin = twin;
        entries = FloorGraph.none(target.length);
        for (int exit = 0; exit < target.length; exit++) {
            if (target[exit] != NONE) {
                entries[2 * target[exit] + exit % 2] = exit;
            }
        }
        block = FloorGraph.none(graph.cells);
        corner = FloorGraph.none(graph.cells);
        places = number(corner, 1, number(block, 0, graph.cells));
        mate = FloorGraph.none(graph.cells);
        entered = FloorGraph.none(target.length);
        for (int cell = 0; cell < graph.cells; cell++) {
            if (target[2 * cell + 1] != NONE) {
                mate[cell] = entries[2 * target[2 * cell + 1]] / 2;
                entered[2 * cell] = corner[target[2 * cell]];
                entered[2 * cell + 1] = block[target[2 * cell + 1]];
            }
        }
    }

    /** Numbers the rings that come of always turning, or of crossing wherever one can. Returns the next number. */
    private int number(int[] rings, int crossing, int first) {
        int next = first;
        for (int start = 0; start < graph.cells; start++) {
            if (rings[start] == NONE && target[2 * start] != NONE) {
                for (int cell = start; rings[cell] == NONE; ) {
                    rings[cell] = next;
                    cell = target[2 * cell + (target[2 * cell + 1] == NONE ? 0 : crossing)];
                }
                next++;
            }
        }
        return next;
    }

    /** The cell of the lanes that stands for a cell of the field. */
    int onLane(int cell) {
        return cell == spare ? twin : cell;
    }

    int[] onLane(int[] cells) {
        return spare == NONE ? cells : Arrays.stream(cells).map(this::onLane).toArray();
    }

    /** The cell to visit for a cell of the lanes. */
    int onField(int cell, int[] food) {
        return cell == twin && Arrays.stream(food).anyMatch(meal -> meal == spare) ? spare : cell;
    }

    /** Sets each place in {@code releases} to the first move on which it holds no part of the body. */
    void fillReleases(Body body, int[] releases) {
        Arrays.fill(releases, 0);
        for (int i = 0; i < body.length(); i++) {
            int cell = body.cells()[i];
            releases[cell] = body.release(i);
            releases[block[cell]] = body.release(i);
            releases[corner[cell]] = body.release(i);
        }
    }

    /** Whether a body lies as if it had been laid by the rule. */
    boolean carries(Body body) {
        int[] cells = onLane(body.cells());
        Walk walk = new Walk(this, cells[0]);
        for (int i = 1; i < cells.length; i++) {
            int exit = 2 * cells[i - 1] + (target[2 * cells[i - 1]] == cells[i] ? 0 : 1);
            if (target[exit] != cells[i] || !walk.isSafe(exit)) {
                return false;
            }
            walk.add(cells[i]);
        }
        return true;
    }

    /** Whether one cell lies off the lanes, to be won only behind a tail that moves on. */
    public boolean hasSpare() {
        return spare != NONE;
    }
}
