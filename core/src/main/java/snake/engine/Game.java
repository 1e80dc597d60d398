package snake.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game of Snake. The same level, rules, seed and moves give the same game, on every JVM and in every release.
 *
 * <pre>{@code
 * Game game = Game.start(Level.open(10, 10), Rules.standard(), 7);
 * Pilot pilot = Pilots.greedy();
 * while (!game.isOver()) {
 *     game.step(pilot.move(game.view(0)));
 * }
 * Snake snake = game.snakes().get(0);
 * System.out.println(snake.outcome().orElseThrow() + " at length " + snake.length());
 * }</pre>
 *
 * <p>A game is mutable and not thread-safe. A move takes constant time and allocates nothing.
 */
public final class Game {
    private static final int FOOD_DICE = 0;
    private static final int START_DICE = 1;
    private static final int FORK_DICE = 2;

    final Level level;
    final Rules rules;
    final Grid grid;
    final Food food;
    final int reachable;
    final Snake[] snakes;
    private final Events events;
    private final Snake first;
    private final View[] views;
    private long turn;
    private boolean over;

    /** Whether the last step left a lone snake that is not growing, with nothing else pending. */
    private boolean plain;

    private Game(Level level, Rules rules, Grid grid, Snake[] snakes, Food food, int reachable) {
        this.level = level;
        this.rules = rules;
        this.grid = grid;
        this.snakes = snakes;
        this.food = food;
        this.reachable = reachable;
        events = new Events(grid);
        first = snakes[0];
        views = new View[snakes.length];
        for (int i = 0; i < views.length; i++) {
            views[i] = new View(this, snakes[i]);
        }
    }

    /**
     * {@return a new game}
     *
     * @param level the field and the starts
     * @param rules the rules in force
     * @param seed decides where food appears, and the start on a level that has none
     * @throws IllegalArgumentException if a body is broken, or the level's food cannot be reached
     */
    public static Game start(Level level, Rules rules, long seed) {
        Level ready = level.bodies().isEmpty() ? withRandomStart(level, new Dice(seed, START_DICE)) : level;
        List<Cell> heads = new ArrayList<>();
        ready.bodies().forEach(body -> heads.add(body.get(0)));
        Grid grid = new Grid(ready, Topology.of(level, rules), heads);
        int reachable = grid.freeCount();
        Snake[] snakes = new Snake[heads.size()];
        for (int i = 0; i < snakes.length; i++) {
            snakes[i] =
                    new Snake(grid, i, ready.bodies().get(i), ready.headings().get(i), rules.startLength());
        }
        Food food = new Food(grid, new Dice(seed, FOOD_DICE), rules.foodCount(), ready.food());
        Game game = new Game(ready, rules, grid, snakes, food, reachable);
        game.decide();
        food.topUp(game.events);
        return game;
    }

    private static Level withRandomStart(Level level, Dice dice) {
        Level blocked = level.withFood(List.of()).withWalls(level.food());
        int floor = level.width() * level.height() - blocked.walls().size();
        if (floor == 0) {
            throw new IllegalArgumentException("the level has no floor to start on");
        }
        for (int i = 0, skip = dice.roll(floor); ; i++) {
            Cell cell = new Cell(i % level.width(), i / level.width());
            if (!blocked.isWall(cell) && skip-- == 0) {
                return level.withSnake(List.of(cell), cell.x() < level.width() / 2 ? Direction.RIGHT : Direction.LEFT);
            }
        }
    }

    Game fork(long seed) {
        Grid copy = new Grid(grid);
        Snake[] copies = new Snake[snakes.length];
        Arrays.setAll(copies, i -> new Snake(copy, snakes[i]));
        Food sameFood = new Food(copy, new Dice(seed, FORK_DICE), rules.foodCount(), food.list());
        Game fork = new Game(level, rules, copy, copies, sameFood, reachable);
        fork.turn = turn;
        fork.over = over;
        return fork;
    }

    /** {@return all the snakes, dead ones too, in the level's order} */
    public List<Snake> snakes() {
        return List.of(snakes);
    }

    /**
     * {@return what one snake's pilot may see} The view is live: it follows the game.
     *
     * @param snake the snake's number, from 0
     */
    public View view(int snake) {
        return views[snake];
    }

    /** {@return the number of moves made so far} */
    public long turn() {
        return turn;
    }

    /** {@return whether every snake has an outcome} */
    public boolean isOver() {
        return over;
    }

    /**
     * Adds a listener, which hears of every later step. A game may have several, and a copy of it starts with none.
     *
     * @param listener is called on the thread that steps the game
     */
    public void listen(GameListener listener) {
        events.add(requireNonNull(listener, "listener"));
    }

    /**
     * Sets a snake's move for the next {@link #step()}. A snake that is not steered goes straight on.
     *
     * @param snake the snake's number, from 0
     * @param move where it goes
     */
    public void steer(int snake, Direction move) {
        snakes[snake].steering = requireNonNull(move, "move");
    }

    /**
     * Has a snake give up. The next {@link #step()} takes it off before any snake moves.
     *
     * @param snake the snake's number, from 0
     * @param reason {@link Outcome#STALLED}, {@link Outcome#TIMEOUT} or {@link Outcome#BOT_ERROR}
     */
    public void forfeit(int snake, Outcome reason) {
        snakes[snake].forfeit(Cause.ofForfeit(reason));
        plain = false;
    }

    /**
     * Steers snake 0 and steps: all that a solo game needs. A pilot with rivals may not be snake 0, and tries its
     * moves with {@link View#after}.
     *
     * @param move where the snake goes
     */
    public void step(Direction move) {
        if (!glide(move)) {
            steer(0, move);
            step();
        }
    }

    /**
     * Lets a pilot steer snake 0 until its game ends. A pilot that goes {@link Level#stallLimit()} moves without a meal
     * has stalled. This is the fastest way to play.
     *
     * @param pilot is asked for every move
     * @return how it ended
     */
    public Outcome play(Pilot pilot) {
        long fedAt = turn;
        while (first.outcome == null) {
            int score = first.score;
            Direction move = glideWith(pilot, (int) (fedAt + level.stallLimit() - turn));
            if (move == null) {
                forfeit(0, Outcome.STALLED);
            } else {
                steer(0, move);
            }
            step();
            fedAt = first.score == score ? fedAt : turn;
        }
        return first.outcome;
    }

    /** Returns the first move that needs a whole step, unmade; or null. With no step in the loop, it compiles tightly. */
    private @Nullable Direction glideWith(Pilot pilot, int moves) {
        View view = views[0];
        for (int i = 0; i < moves; i++) {
            Direction move = pilot.move(view);
            if (!glide(move)) {
                return move;
            }
        }
        return null;
    }

    /**
     * Moves every living snake one cell, all at once.
     *
     * @throws IllegalStateException if the game is over
     */
    public void step() {
        if (over) {
            throw new IllegalStateException("the game is over");
        }
        if (removeLosers()) {
            decide();
        }
        if (!over) {
            turn++;
            aim();
            Collisions.find(this);
            removeLosers();
            moveTails();
            moveHeads();
            decide();
        }
        food.topUp(events);
        plain = snakes.length == 1 && first.growth == 0 && !over;
        events.deliver();
    }

    /** The common case in one go: a lone snake that is not growing moves onto a free cell. */
    private boolean glide(Direction move) {
        Snake snake = first;
        int target = grid.adjacent(snake.head, move);
        if (!plain || grid.at(target) < 0) {
            return false;
        }
        turn++;
        if (snake.heading != move || snake.steering != move) {
            snake.heading = move;
            snake.steering = move;
        }
        int tail = snake.tail;
        grid.link(snake.head, target);
        snake.tail = grid.towardHead(tail);
        snake.head = target;
        grid.trade(tail, target);
        return true;
    }

    private void aim() {
        for (Snake snake : snakes) {
            if (snake.outcome == null) {
                snake.target = grid.next(snake.head, snake.steering);
            }
        }
    }

    boolean grows(Snake snake) {
        return snake.growth > 0 || (!rules.lateGrowth() && grid.at(snake.target) == Grid.FOOD);
    }

    private boolean removeLosers() {
        boolean any = false;
        for (Snake snake : snakes) {
            if (snake.outcome == null && snake.fate != null) {
                any = true;
                snake.outcome = snake.fate.outcome();
                snake.lastTurn = turn;
                events.eliminated(snake);
                if (snakes.length > 1) {
                    snake.leaveGrid();
                }
            }
        }
        return any;
    }

    private void moveTails() {
        for (Snake snake : snakes) {
            if (snake.outcome != null) {
                continue;
            }
            grid.link(snake.head, snake.target);
            if (grows(snake)) {
                snake.length++;
                // Below zero only until moveHeads counts the meal.
                snake.growth--;
            } else {
                int tail = snake.tail;
                snake.tail = grid.towardHead(tail);
                grid.release(tail);
            }
        }
    }

    private void moveHeads() {
        for (Snake snake : snakes) {
            if (snake.outcome != null) {
                continue;
            }
            if (grid.at(snake.target) == Grid.FOOD) {
                food.remove(snake.target);
                events.ate(snake.number, snake.target);
                snake.score++;
                snake.growth++;
            }
            snake.head = snake.target;
            grid.put(snake.head, Grid.BODY);
        }
    }

    private void decide() {
        Snake last = null;
        for (Snake snake : snakes) {
            if (snake.outcome == null) {
                if (last != null) {
                    return;
                }
                last = snake;
            }
        }
        if (last != null && (snakes.length > 1 || isLongEnough(last))) {
            last.outcome = Outcome.WON;
        }
        over = last == null || last.outcome != null;
    }

    private boolean isLongEnough(Snake snake) {
        return snake.length == reachable || (rules.targetLength() > 0 && snake.length >= rules.targetLength());
    }

    /**
     * {@return the position in the notation of {@link Level#parse}} Parsing it gives the walls, the food, and the snakes on
     * the field, in their order and with their headings. A lone snake that crashed faces away from its neck. Rules, scores,
     * growth to come and the age of food are not part of it; {@link View#fork} copies those too.
     */
    public String position() {
        return MapPrinter.position(level, onField(), food.list());
    }

    /**
     * {@return a drawing of the field, to look at} {@link Level#parse} cannot get back from it several snakes, a body across
     * an edge, or a lone head's heading. It can from {@link #position}.
     */
    @Override
    public String toString() {
        return MapPrinter.print(level, onField().stream().map(Snake::body).toList(), food.list());
    }

    private List<Snake> onField() {
        return Arrays.stream(snakes)
                .filter(snake -> snake.isAlive() || snakes.length == 1)
                .toList();
    }
}
