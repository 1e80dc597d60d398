package snake.gym;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import snake.engine.Bonus;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Level;
import snake.engine.Snake;
import snake.engine.Twist;
import snake.engine.View;

/**
 * All that observations are made from, but for the level. The engine and the bot protocol can both supply it, so a policy
 * sees the same in training and as a bot.
 *
 * @param you head first, as are the rivals
 * @param safe a bit for each safe move, by its ordinal
 * @param walls those that the level may lack: bricks, and cells that have closed or close on this move
 */
record Snapshot(
        List<Cell> you,
        Direction heading,
        int safe,
        List<List<Cell>> rivals,
        List<Cell> food,
        List<Cell> walls,
        List<Cell> bonus,
        List<Cell> poison,
        List<Cell> hazards) {

    /** It asks only for the {@code kinds} that the game has, since each list costs time. */
    static Snapshot of(View view, Set<Kind> kinds) {
        Snake you = view.you();
        int safe = 0;
        if (you.isAlive()) {
            List<Direction> moves = view.safeMoves();
            for (int i = 0; i < moves.size(); i++) {
                safe |= 1 << moves.get(i).ordinal();
            }
        }
        return new Snapshot(
                you.body(),
                you.heading(),
                safe,
                kinds.contains(Kind.RIVAL_BODY)
                        ? view.rivals().stream().map(Snake::body).toList()
                        : List.of(),
                view.food(),
                view.rules().closeIn() > 0 || view.rules().has(Twist.BRICKS) ? newWalls(view) : List.of(),
                kinds.contains(Kind.BONUS)
                        ? view.bonus().stream().map(Bonus::cell).toList()
                        : List.of(),
                kinds.contains(Kind.POISON) ? view.poison() : List.of(),
                kinds.contains(Kind.HAZARD) ? view.hazards() : List.of());
    }

    private static List<Cell> newWalls(View view) {
        List<Cell> walls = new ArrayList<>(view.bricks());
        walls.addAll(view.closed());
        view.closing().stream().filter(cell -> view.movesUntilClosed(cell) == 1).forEach(walls::add);
        return walls;
    }

    /** 1 for a safe move, and else 0. */
    int safety(Direction move) {
        return (safe >> move.ordinal()) & 1;
    }

    /** Shows all but the snakes, for a drawing. Where a cell is shown twice, the later kind lies on top. */
    void forEachItem(Level level, BiConsumer<Cell, Kind> show) {
        hazards.forEach(cell -> show.accept(cell, Kind.HAZARD));
        food.forEach(cell -> show.accept(cell, Kind.FOOD));
        bonus.forEach(cell -> show.accept(cell, Kind.BONUS));
        poison.forEach(cell -> show.accept(cell, Kind.POISON));
        level.walls().forEach(cell -> show.accept(cell, Kind.WALL));
        walls.forEach(cell -> show.accept(cell, Kind.WALL));
        level.portals().forEach(ends -> ends.forEach(cell -> show.accept(cell, Kind.PORTAL)));
    }
}
