package snake.pilot.twists;

import static snake.pilot.grid.FloorGraph.NONE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Pilot;
import snake.engine.View;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;

/**
 * Plays as a person does: it takes the shortest way to food, looks a little ahead for dead ends, and makes mistakes. It does
 * not fight for ground. Its dice are a hash of what it sees, so a seed gives the same game, resumed or not.
 */
public final class Forager implements Pilot {
    /**
     * How well it plays. Chances are in thousandths.
     *
     * @param sight a pocket with so many cells passes for open ground
     * @param lateTurn the chance that it runs past a turn, where that does no harm at once
     * @param lapse the chance that it runs on into something
     * @param reckless the chance that it overlooks a rival's head
     */
    public record Skill(int sight, int lateTurn, int lapse, int reckless) {
        public static final Skill EASY = new Skill(4, 250, 110, 600);
        public static final Skill NORMAL = new Skill(10, 50, 8, 30);
    }

    // What a move is worth. Each outweighs all that follow, and then comes the way to food.
    private static final long PER_CELL_OF_ROOM = 1L << 40;
    private static final long UNCONTESTED = 1L << 36;
    private static final long CLEAR_OF_WALL = 1L << 35;
    private static final long NO_POISON = 1L << 34;
    private static final long LEADS_TO_FOOD = 1L << 33;

    /** It leaves a cell when the closing wall is so many moves from it. */
    private static final int WALL_MARGIN = 4;

    private record Field(FloorGraph graph, Survey survey, Flood flood) {}

    private final Skill skill;
    private @Nullable Field field;

    public Forager(Skill skill) {
        this.skill = skill;
    }

    @Override
    public Direction move(View view) {
        if (field == null) {
            FloorGraph graph = new FloorGraph(view);
            Survey survey = new Survey(graph, view);
            field = new Field(graph, survey, new Flood(graph, survey));
        }
        Body body = Body.of(view.you(), field.graph());
        field.survey().update(view, body);
        List<Direction> safe = view.safeMoves();
        Direction ahead = view.you().heading();
        int dice = dice(view, body);
        boolean wary = dice / 1000 % 1000 >= skill.reckless();
        Direction best = ahead;
        long bestWorth = Long.MIN_VALUE;
        long worthAhead = -1;
        for (Direction move : safe) {
            long worth = worth(
                    field,
                    body,
                    field.graph().next(body.head(), move.ordinal()),
                    wary,
                    view.you().health());
            worthAhead = move == ahead ? worth : worthAhead;
            // Of equal ways it keeps straight on, as fingers do.
            if (worth > bestWorth || (worth == bestWorth && move == ahead)) {
                best = move;
                bestWorth = worth;
            }
        }
        boolean harmless = worthAhead >= 0 && worthAhead / CLEAR_OF_WALL == bestWorth / CLEAR_OF_WALL;
        return dice % 1000 < (harmless ? skill.lateTurn() : skill.lapse()) ? ahead : best;
    }

    private long worth(Field field, Body body, int cell, boolean wary, int health) {
        Survey survey = field.survey();
        int enough = Math.min(skill.sight(), body.length());
        int room = field.flood()
                .room(survey.after(body, new int[] {cell}), 1, cell)
                .cells();
        long worth = PER_CELL_OF_ROOM * Math.min(room, enough);
        worth += wary && survey.contested[survey.end(cell)] ? 0 : UNCONTESTED;
        boolean canLeaveHazards = survey.isFood(cell) || survey.health.toSafety(cell) < health;
        worth += survey.closing.isOpen(survey.end(cell), WALL_MARGIN) && canLeaveHazards ? CLEAR_OF_WALL : 0;
        worth += survey.poison[cell] ? 0 : NO_POISON;
        List<int[]> paths = field.flood().paths(body, cell, NONE, false);
        return worth
                + paths.stream()
                        .filter(path -> !survey.drains(path, health))
                        .mapToLong(path -> LEADS_TO_FOOD - path.length - survey.health.damage(path))
                        .max()
                        .orElse(-survey.health.toSafety(cell));
    }

    /** Not negative. The food brings in the seed. */
    private static int dice(View view, Body body) {
        List<Cell> food = view.food();
        Cell newest = food.isEmpty() ? view.you().head() : food.get(food.size() - 1);
        int mixed = (int) view.turn();
        for (int part : new int[] {body.head(), newest.x(), newest.y()}) {
            mixed = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B + part;
            mixed = (mixed ^ (mixed >>> 13)) * 0x9E3779B1;
        }
        return (mixed ^ (mixed >>> 16)) >>> 1;
    }
}
