package snake.pilot.hunter;

import java.util.Arrays;
import java.util.List;
import snake.engine.Cell;
import snake.engine.Snake;
import snake.engine.View;
import snake.pilot.grid.FloorGraph;

/**
 * A position on which moves are made and unmade without allocating. Snake 0 is the hunter's, and the rivals follow, nearest
 * first. No new food appears. {@code SearchBoardTest} holds it to the engine.
 *
 * <p>Each ply has a frame of ints, so to unmake is to go back one. A body is a ring of cells indexed by the turn on which
 * its head was there; a move writes only beyond the head, and needs no undoing.
 */
final class SearchBoard {
    static final int MAX_PLY = 64;
    static final int MAX_SNAKES = 8;

    // A frame has these, then those of each snake, and then the sets of occupied cells and of food.
    private static final int HASH = 0;
    private static final int CHECK = 1;
    private static final int RIVALS = 2;
    private static final int SNAKES = 3;
    private static final int TAIL_TURN = 0;
    private static final int GROWTH = 1;
    /** 0 once it is out. */
    private static final int HEALTH = 2;

    private static final int HEAD = 3;
    /** Its open sides, or UNKNOWN until they are asked for. */
    private static final int OPEN = 4;

    private static final int FIELDS = 5;
    private static final int UNKNOWN = -1;

    final Ground ground;
    int snakes;
    int ply;
    /** The current ply's. */
    int[] frame;
    /** Where a frame's sets begin. */
    int occupied;

    int food;

    private final int[][] frames = new int[MAX_PLY + 1][];
    private final int ringSize;
    private final int[] rings;
    private int turn;
    private int firstRank;
    private final int[] targets = new int[MAX_SNAKES];
    private final boolean[] grows = new boolean[MAX_SNAKES];

    SearchBoard(Ground ground) {
        this.ground = ground;
        ringSize = 2 * Integer.highestOneBit(ground.graph.cells + MAX_PLY);
        rings = new int[MAX_SNAKES * ringSize];
        for (int i = 0; i < frames.length; i++) {
            frames[i] = new int[SNAKES + MAX_SNAKES * FIELDS + 2 * ground.words];
        }
        frame = frames[0];
    }

    void load(View view, List<Snake> lineup) {
        ground.update(view);
        snakes = lineup.size();
        occupied = SNAKES + snakes * FIELDS;
        food = occupied + ground.words;
        ply = 0;
        turn = (int) view.turn();
        frame = frames[0];
        Arrays.fill(frame, 0);
        frame[RIVALS] = snakes - 1;
        for (int snake = 0; snake < snakes; snake++) {
            List<Cell> body = lineup.get(snake).body();
            for (int i = body.size() - 1; i >= 0; i--) {
                enter(snake, turn - i, ground.graph.index(body.get(i)));
            }
            frame[at(snake, TAIL_TURN)] = turn - body.size() + 1;
            frame[at(snake, GROWTH)] = lineup.get(snake).growth();
            frame[at(snake, HEALTH)] = lineup.get(snake).health();
        }
        firstRank = rank(0);
        if (!ground.constricts) {
            view.food().forEach(cell -> Bits.add(frame, food, ground.graph.index(cell)));
        }
    }

    private static int at(int snake, int field) {
        return SNAKES + snake * FIELDS + field;
    }

    private int segment(int snake, int entered) {
        return rings[snake * ringSize + (entered & (ringSize - 1))];
    }

    int head(int snake) {
        return frame[at(snake, HEAD)];
    }

    /** The cells that it covers. */
    int length(int snake) {
        return turn - frame[at(snake, TAIL_TURN)] + 1;
    }

    int growth(int snake) {
        return frame[at(snake, GROWTH)];
    }

    /** The length that counts when heads meet. */
    int rank(int snake) {
        return length(snake) + (ground.battlesnake ? growth(snake) : 0);
    }

    /** What the hunter has eaten since the position was loaded. */
    int meals() {
        return rank(0) - firstRank;
    }

    int health(int snake) {
        return frame[at(snake, HEALTH)];
    }

    boolean lives(int snake) {
        return health(snake) > 0;
    }

    int rivalsAlive() {
        return frame[RIVALS];
    }

    /** The fewest moves between the hunter's head and a rival's, were nothing in the way. */
    int distance(int rival) {
        return ground.distance(head(0), head(rival));
    }

    /** The food that is nearest to a snake's head in the same way, or NONE. */
    int nearestFood(int snake) {
        int nearest = FloorGraph.NONE;
        int least = Integer.MAX_VALUE;
        for (int word = 0; word < ground.words; word++) {
            for (int left = frame[food + word]; left != 0; left &= left - 1) {
                int cell = 32 * word + Integer.numberOfTrailingZeros(left);
                int distance = ground.distance(head(snake), cell);
                if (distance < least) {
                    least = distance;
                    nearest = cell;
                }
            }
        }
        return nearest;
    }

    /** Of the bodies alone. */
    int hash() {
        return frame[HASH];
    }

    int check() {
        return frame[CHECK];
    }

    /** The cell of a living snake that a head may first enter on this move from now, if it eats nothing; or NONE. */
    int vacated(int snake, int move) {
        int fromTail = move - 1 - growth(snake) - (ground.graph.tailKills ? 1 : 0);
        return fromTail < 0 || fromTail >= length(snake) || ground.constricts
                ? FloorGraph.NONE
                : segment(snake, frame[at(snake, TAIL_TURN)] + fromTail);
    }

    /** A bit for each side to which a snake might go and live. */
    int openSides(int snake) {
        if (frame[at(snake, OPEN)] == UNKNOWN) {
            frame[at(snake, OPEN)] = findOpenSides(snake);
        }
        return frame[at(snake, OPEN)];
    }

    private int findOpenSides(int snake) {
        int head = head(snake);
        int sides = 0;
        for (int side = 0; side < 4; side++) {
            int cell = ground.graph.next(head, side);
            if (cell != FloorGraph.NONE
                    && ground.closesOn[cell] > ply + 1
                    && (!Bits.has(frame, occupied, cell) || isLeavingTail(cell))
                    && !reverses(snake, cell)) {
                sides |= 1 << side;
            }
        }
        return sides;
    }

    /** The open sides on which a snake can meet no head that is at least as long. */
    int sureSides(int snake) {
        int sides = openSides(snake);
        for (int other = 0; other < snakes; other++) {
            if (lives(other) && ground.distance(head(snake), head(other)) == 2 && rank(other) >= rank(snake)) {
                for (int left = sides; left != 0; left &= left - 1) {
                    int side = Integer.numberOfTrailingZeros(left);
                    if (ground.distance(ground.graph.next(head(snake), side), head(other)) == 1) {
                        sides &= ~(1 << side);
                    }
                }
            }
        }
        return sides;
    }

    private boolean isLeavingTail(int cell) {
        for (int snake = 0; snake < snakes; snake++) {
            if (lives(snake) && vacated(snake, 1) == cell) {
                return true;
            }
        }
        return false;
    }

    private boolean reverses(int snake, int cell) {
        return !ground.battlesnake && length(snake) > 1 && cell == segment(snake, turn - 1);
    }

    /** Moves all living snakes at once, each to its side. */
    void make(int[] sides) {
        System.arraycopy(frame, 0, frames[ply + 1], 0, food + ground.words);
        frame = frames[++ply];
        aim(sides);
        int crashed = 0;
        for (int snake = 0; snake < snakes; snake++) {
            if (lives(snake) && crashes(snake)) {
                crashed |= 1 << snake;
            }
        }
        for (int snake = 0; snake < snakes; snake++) {
            if ((crashed >> snake & 1) != 0) {
                eliminate(snake);
            } else if (lives(snake)) {
                moveTail(snake);
            }
        }
        for (int snake = 0; snake < snakes; snake++) {
            if (lives(snake)) {
                enter(snake, turn + 1, targets[snake]);
            }
            if (lives(snake) || (ground.battlesnake && (crashed >> snake & 1) != 0)) {
                Bits.remove(frame, food, targets[snake]);
            }
        }
        turn++;
    }

    void unmake() {
        frame = frames[--ply];
        turn--;
    }

    private void aim(int[] sides) {
        for (int snake = 0; snake < snakes; snake++) {
            if (lives(snake)) {
                int target = ground.graph.next(head(snake), sides[snake]);
                boolean eats = target != FloorGraph.NONE && Bits.has(frame, food, target);
                targets[snake] = target;
                grows[snake] = growth(snake) > 0 || (eats && !ground.lateGrowth);
                frame[at(snake, GROWTH)] += (eats ? 1 : 0) - (grows[snake] ? 1 : 0);
                if (ground.battlesnake) {
                    hunger(snake, target, eats);
                }
            }
        }
    }

    /** Whoever starves or hits a wall is gone before the others move. */
    private void hunger(int snake, int target, boolean eats) {
        int health = target == FloorGraph.NONE ? 0 : eats ? 100 : health(snake) - ground.damage[target];
        if (health <= 0) {
            eliminate(snake);
        } else if (ground.constricts) {
            frame[at(snake, HEALTH)] = 100;
            frame[at(snake, GROWTH)] = Math.max(1, growth(snake));
        } else {
            frame[at(snake, HEALTH)] = Math.min(100, health);
        }
    }

    private boolean crashes(int snake) {
        int target = targets[snake];
        if (target == FloorGraph.NONE || ground.closesOn[target] <= ply || reverses(snake, target)) {
            return true;
        }
        boolean blocked = Bits.has(frame, occupied, target);
        for (int other = 0; other < snakes; other++) {
            if (!lives(other)) {
                continue;
            }
            boolean swap = blocked
                    && !ground.battlesnake
                    && other != snake
                    && head(other) == target
                    && targets[other] == head(snake);
            if (other != snake && (swap || targets[other] == target) && meetingRank(other) >= meetingRank(snake)) {
                return true;
            }
            if (swap
                    || (blocked
                            && !grows[other]
                            && !ground.graph.tailKills
                            && segment(other, frame[at(other, TAIL_TURN)]) == target)) {
                blocked = false;
            }
        }
        return blocked;
    }

    /** {@link #rank} between the aiming and the move. Heads that meet have eaten alike. */
    private int meetingRank(int snake) {
        return rank(snake) + (ground.battlesnake && grows[snake] ? 1 : 0);
    }

    private void moveTail(int snake) {
        if (!grows[snake]) {
            leave(snake, frame[at(snake, TAIL_TURN)]++);
        }
    }

    private void eliminate(int snake) {
        for (int entered = frame[at(snake, TAIL_TURN)]; entered != turn + 1; entered++) {
            leave(snake, entered);
        }
        frame[at(snake, HEALTH)] = 0;
        frame[RIVALS] -= snake == 0 ? 0 : 1;
    }

    /** Makes the cell the snake's head. */
    private void enter(int snake, int entered, int cell) {
        rings[snake * ringSize + (entered & (ringSize - 1))] = cell;
        frame[at(snake, HEAD)] = cell;
        frame[at(snake, OPEN)] = UNKNOWN;
        Bits.add(frame, occupied, cell);
        rehash(snake, entered, cell);
    }

    private void leave(int snake, int entered) {
        int cell = segment(snake, entered);
        Bits.remove(frame, occupied, cell);
        rehash(snake, entered, cell);
    }

    private void rehash(int snake, int entered, int cell) {
        int key = (entered * 0x3C6EF372 + cell * MAX_SNAKES + snake) * 0x9E3779B1;
        key = (key ^ (key >>> 15)) * 0x85EBCA6B;
        frame[HASH] ^= key ^ (key >>> 13);
        frame[CHECK] ^= (key ^ (key >>> 17)) * 0xC2B2AE35;
    }
}
