package snake.pilot.twists;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Bonus;
import snake.engine.Snake;
import snake.engine.Twist;
import snake.engine.View;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;
import snake.pilot.twists.Flood.Room;

/**
 * Takes the path with the fewest moves for a point, of those after which the snake can still reach its own trail. With no
 * such path, it keeps its trail in reach and waits. It thinks afresh on each move, since food and rivals may have moved.
 */
public final class TwistPlanner {
    private static final int LEAST_BONUS = 2;

    /** So many cells give a rival time to move away, which is a better chance than meeting its head. */
    private static final int ROOM = 8;

    // What a move without a goal is worth. Each outweighs all that follow.
    private static final long ROOMY = 1L << 43;
    private static final long UNCONTESTED = 1L << 42;
    private static final long HAS_EXIT = 1L << 41;
    private static final long NO_POISON = 1L << 40;
    private static final long PER_HEALTH = 1L << 32;

    private final FloorGraph graph;
    private final Survey survey;
    private final Flood flood;
    private final boolean zen;

    /** The moves without a meal after which a deadly one is better than starving. */
    private final long patience;

    public TwistPlanner(FloorGraph graph, View view) {
        this.graph = graph;
        survey = new Survey(graph, view);
        flood = new Flood(graph, survey);
        zen = view.rules().has(Twist.ZEN);
        patience = view.level().stallLimit() * 3L / 4;
    }

    /** The cells that it means to visit, of which only the first is decided. That is NONE if no move is free. */
    public int[] plan(View view, long hunger) {
        Body body = Body.of(view.you(), graph);
        survey.update(view, body);
        int[] moves = view.safeMoves().stream()
                .mapToInt(move -> graph.next(body.head(), move.ordinal()))
                .toArray();
        int[] path = toGoal(view, body, moves, hunger);
        if (path != null) {
            return path;
        }
        boolean cutOff = zen && flood.room(body, 0, NONE).cells() < body.length();
        return new int[] {cutOff ? tightestMove(body, moves) : waitingMove(body, moves, hunger)};
    }

    /** Under zen, a snake that is boxed in sheds its way out as fast as one that waits, and is nimbler afterwards. */
    private int tightestMove(Body body, int[] moves) {
        return Arrays.stream(moves)
                .boxed()
                .min(Comparator.comparingInt(
                        cell -> roomAfter(body, new int[] {cell}).cells()))
                .orElse(NONE);
    }

    private int @Nullable [] toGoal(View view, Body body, int[] moves, long hunger) {
        Bonus bonus = view.bonus().orElse(null);
        int bonusCell = bonus == null ? NONE : graph.index(bonus.cell());
        List<Snake> rivals = view.rivals();
        boolean desperate = hunger >= patience;
        // By then the whole body has moved on, so poison that still bars the way will go on doing so.
        boolean throughPoison = hunger > 2L * (body.length() + crossing()) + graph.floor;
        List<int[]> paths = new ArrayList<>();
        for (int first : moves) {
            if (zen || desperate || rivals.isEmpty() || isSafeFromRivals(body, first)) {
                paths.addAll(flood.paths(body, first, bonusCell, throughPoison));
            }
        }
        paths.removeIf(path -> bonus != null && goal(path) == bonusCell && path.length > bonus.movesLeft());
        int health = view.you().health();
        paths.removeIf(path -> survey.drains(path, health));
        paths.sort(Comparator.comparingDouble(path -> movesForAPoint(path, bonus, rivals)));
        for (int[] path : paths) {
            if (zen || roomAfter(body, path).hasExit()) {
                return path;
            }
        }
        boolean lastChance =
                view.rules().ruleset().isPresent() && !paths.isEmpty() && paths.get(0).length + 1 >= health;
        return (desperate || lastChance) && !paths.isEmpty() ? paths.get(0) : null;
    }

    private boolean isSafeFromRivals(Body body, int first) {
        return !survey.contested[survey.end(first)]
                && roomAfter(body, new int[] {first}).hasExit();
    }

    private double movesForAPoint(int[] path, @Nullable Bonus bonus, List<Snake> rivals) {
        int goal = goal(path);
        double moves = path.length + survey.health.damage(path);
        if (rivals.stream().anyMatch(rival -> graph.distance(graph.index(rival.head()), goal) < path.length)) {
            moves += crossing();
        }
        if (bonus == null || survey.isFood(goal)) {
            return moves;
        }
        double left = 1 - (path.length - 1.0) / bonus.movesLeft();
        return moves / (LEAST_BONUS + (bonus.points() - LEAST_BONUS) * left);
    }

    /** The longest way round to its trail, which packs the body and so frees the food. Without one, the most room. */
    private int waitingMove(Body body, int[] moves, long hunger) {
        int best = NONE;
        long bestWorth = -1;
        for (int cell : moves) {
            Room room = roomAfter(body, new int[] {cell});
            long worth = room.hasExit() ? HAS_EXIT + room.exit() : room.cells();
            worth += room.hasExit() || room.cells() >= Math.min(body.length(), ROOM) ? ROOMY : 0;
            worth += survey.contested[survey.end(cell)] ? 0 : UNCONTESTED;
            worth += room.hasExit() && !survey.poison[cell] ? NO_POISON : 0;
            worth -= room.hasExit() ? PER_HEALTH * survey.health.toSafety(cell) : 0;
            // After a whole lap the same choices would only repeat it.
            worth += room.hasExit() && hunger > body.length() ? scatter(cell, hunger) : 0;
            if (worth > bestWorth) {
                best = cell;
                bestWorth = worth;
            }
        }
        return best;
    }

    /** From 0 to 7, with no pattern that a lap could fall in with. */
    private static int scatter(int cell, long hunger) {
        int mixed = (cell * 7919 + (int) hunger) * 0x9E3779B1;
        return ((mixed ^ (mixed >>> 15)) * 0x85EBCA6B) >>> 29;
    }

    private Room roomAfter(Body body, int[] path) {
        return flood.room(survey.after(body, path), path.length, goal(path));
    }

    private int crossing() {
        return graph.width + graph.height;
    }

    private static int goal(int[] path) {
        return path[path.length - 1];
    }
}
