package snake.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A game as one snake's player sees it: read-only, live, and silent about where food will appear.
 *
 * <pre>{@code
 * Cell food = view.food().get(0);
 * Direction best = view.safeMoves().stream()
 *         .min(Comparator.comparingInt(move -> view.next(view.you().head(), move).distanceTo(food)))
 *         .orElse(view.you().heading());
 * }</pre>
 */
public final class View {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Game game;
    private final Snake you;

    View(Game game, Snake you) {
        this.game = game;
        this.you = you;
    }

    /** {@return the field, with the places where this game's snakes started} */
    public Level level() {
        return game.start.level(game.grid);
    }

    /** {@return the rules in force} */
    public Rules rules() {
        return game.rules;
    }

    /** {@return how the field's cells join} */
    public Topology topology() {
        return game.grid.topology;
    }

    /** {@return the number of moves made so far} */
    public long turn() {
        return game.turn();
    }

    /** {@return the snake to be steered} */
    public Snake you() {
        return you;
    }

    /** {@return your snake's number in this game and in its forks, from 0} */
    public int number() {
        return you.number;
    }

    /** {@return the other living snakes} */
    public List<Snake> rivals() {
        List<Snake> rivals = new ArrayList<>();
        for (Snake snake : game.snakes()) {
            if (snake != you && snake.isAlive()) {
                rivals.add(snake);
            }
        }
        return Collections.unmodifiableList(rivals);
    }

    /** {@return the food on the field, oldest first} It is empty only when no cell is free. */
    public List<Cell> food() {
        return game.food.list();
    }

    /** {@return how many cells can be reached from the start, the snakes' own included} */
    public int reachable() {
        return game.grid.reachable();
    }

    /**
     * {@return whether a cell is floor that can be reached from the start, and has no snake on it} Food counts as free.
     *
     * @param cell any cell
     */
    public boolean isFree(Cell cell) {
        return game.level.contains(cell) && game.grid.at(game.grid.index(cell)) >= Grid.FOOD;
    }

    /**
     * {@return the cell to which a move leads} With wrap, it is always on the field.
     *
     * @param cell where the move starts
     * @param move which way it goes
     */
    public Cell next(Cell cell, Direction move) {
        return topology().next(cell, move);
    }

    /**
     * {@return the moves that do not end your game on this tick, in the order left, right, up, down} Rivals count as
     * obstacles where they now lie; where their heads will go is unknown.
     */
    public List<Direction> safeMoves() {
        List<Direction> safe = new ArrayList<>(DIRECTIONS.length);
        boolean tailIsSafe = !game.rules.tailKills() && you.growth == 0;
        for (Direction move : DIRECTIONS) {
            int target = game.grid.next(you.head, move);
            if (game.grid.at(target) >= Grid.FOOD || (tailIsSafe && target == you.tail && !you.reverses(move))) {
                safe.add(move);
            }
        }
        return Collections.unmodifiableList(safe);
    }

    /**
     * {@return a copy of the game to try moves on} The copy has another seed, so its new food says nothing of the real
     * game's. Your snake keeps its {@link #number}, so steer it by that: {@link Game#step(Direction)} always steers
     * snake 0, which may be a rival. To try only a move of your own, {@link #after} is shorter.
     *
     * <pre>{@code
     * Game copy = view.fork(1);
     * for (int snake = 0; snake < copy.snakes().size(); snake++) {
     *     copy.steer(snake, snake == view.number() ? Direction.UP : Pilots.greedy().move(copy.view(snake)));
     * }
     * copy.step();
     * boolean survived = copy.view(view.number()).you().isAlive();
     * }</pre>
     *
     * @param seed decides where food appears in the copy
     */
    public Game fork(long seed) {
        return game.fork(seed);
    }

    /**
     * {@return your view of a {@link #fork} in which you have made one move} Rivals go straight on. The real game does not
     * change.
     *
     * <pre>{@code
     * Direction roomiest = view.safeMoves().stream()
     *         .max(Comparator.comparingInt(move -> view.after(move, 1).safeMoves().size()))
     *         .orElse(view.you().heading());
     * }</pre>
     *
     * @param move where your snake goes
     * @param seed decides where food appears in the copy
     * @throws IllegalStateException if your snake already has an {@link Snake#outcome}
     */
    public View after(Direction move, long seed) {
        if (you.outcome != null) {
            throw new IllegalStateException("this snake's game is over");
        }
        int number = number();
        Game copy = fork(seed);
        copy.steer(number, move);
        copy.step();
        return copy.view(number);
    }

    /** {@return the position as text that {@link Level#parse} reads back} See {@link Game#position}. */
    public String position() {
        return game.position();
    }

    /** {@return a drawing of the field, as {@link Game#toString} gives it} */
    @Override
    public String toString() {
        return game.toString();
    }
}
