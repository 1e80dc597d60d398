package snake.pilot.hunter;

import java.util.Arrays;
import snake.pilot.grid.FloorGraph;
import snake.pilot.hunter.Features.Feature;

/**
 * What {@link NetworkEvaluation} sees: both sides' {@link Features} and {@link HealthInputs}, the kind of game, the hunter's
 * place among all, and each of the three nearest rivals.
 */
final class NetworkInputs {
    /** What stands for 1 among the inputs. Each runs up to about twice as much. */
    static final int ONE = 32;

    private static final int RIVALS_SEEN = 3;
    private static final int OF_SIDE = Features.COUNT + HealthInputs.COUNT;
    private static final int OF_GAME = 5;
    private static final int OF_PLACE = 10;
    private static final int OF_RIVAL = 9;
    static final int COUNT = 2 * OF_SIDE + OF_GAME + OF_PLACE + RIVALS_SEEN * OF_RIVAL;

    private final Features features;
    private final HealthInputs health;
    private final int[] values = new int[COUNT];
    /** The living rivals, nearest first, each as its distance times {@link SearchBoard#MAX_SNAKES} plus its number. */
    private final int[] byDistance = new int[SearchBoard.MAX_SNAKES];

    private int filled;

    NetworkInputs(Ground ground, Territory territory) {
        features = new Features(ground, territory);
        health = new HealthInputs(ground, territory);
    }

    /** The next call overwrites the result. */
    int[] of(SearchBoard board) {
        sortRivals(board);
        int nearest = byDistance[0] % SearchBoard.MAX_SNAKES;
        features.measure(board, nearest);
        filled = 0;
        addSide(board, 0, features.own);
        addSide(board, nearest, features.rivals);
        addGame(board.ground);
        addPlace(board);
        for (int i = 0; i < Math.min(RIVALS_SEEN, board.rivalsAlive()); i++) {
            addRival(board, byDistance[i] % SearchBoard.MAX_SNAKES, byDistance[i] / SearchBoard.MAX_SNAKES);
        }
        Arrays.fill(values, filled, COUNT, 0);
        return values;
    }

    private void sortRivals(SearchBoard board) {
        int count = 0;
        for (int snake = 1; snake < board.snakes; snake++) {
            if (board.lives(snake)) {
                int key = board.distance(snake) * SearchBoard.MAX_SNAKES + snake;
                int at = count++;
                for (; at > 0 && byDistance[at - 1] > key; at--) {
                    byDistance[at] = byDistance[at - 1];
                }
                byDistance[at] = key;
            }
        }
    }

    private void addSide(SearchBoard board, int snake, int[] measured) {
        System.arraycopy(measured, 0, values, filled, Features.COUNT);
        health.write(board, snake, values, filled + Features.COUNT);
        filled += OF_SIDE;
    }

    /** The rules, how much of the floor is hazard, and how far the field is smaller or larger than 11×11. */
    private void addGame(Ground ground) {
        add(ground.wraps ? ONE : 0);
        add(ground.constricts ? ONE : 0);
        add(ground.scaled(ground.unsafe) / 2);
        add(8 * Math.min(4, Math.max(0, 11 - ground.span)));
        add(4 * Math.min(8, Math.max(0, ground.span - 11)));
    }

    private void addPlace(SearchBoard board) {
        int longest = 0;
        int shortest = Integer.MAX_VALUE;
        int covered = board.length(0);
        for (int snake = 1; snake < board.snakes; snake++) {
            if (board.lives(snake)) {
                longest = Math.max(longest, board.rank(snake));
                shortest = Math.min(shortest, board.rank(snake));
                covered += board.length(snake);
            }
        }
        add(board.rivalsAlive() > 2 ? ONE : 0);
        add(board.rivalsAlive() == 1 ? ONE : 0);
        add(board.ground.scaled(covered));
        add(2 * board.ground.scaled(board.rank(0)));
        add(lead(board.rank(0) - longest));
        add(lead(board.rank(0) - shortest));
        addWaysOn(board);
        addFood(board);
        addSafeShare(board.ground);
    }

    /** The sides that it can take, and those of them on which it cannot lose a meeting of heads. */
    private void addWaysOn(SearchBoard board) {
        add(closedSides(board, 0));
        add(ONE * Math.max(0, 2 - Integer.bitCount(board.sureSides(0))));
    }

    /** How near the nearest food is, whoever gets there first. */
    private void addFood(SearchBoard board) {
        int food = board.nearestFood(0);
        add(food == FloorGraph.NONE ? 0 : 3 * Math.max(0, 16 - board.ground.distance(board.head(0), food)));
    }

    private void addSafeShare(Ground ground) {
        int own = features.own[Feature.SAFE_ROOM.ordinal()];
        int rivals = features.rivals[Feature.SAFE_ROOM.ordinal()];
        add(ground.unsafe == 0 ? 0 : 48 * (own - rivals) / (own + rivals + 4));
    }

    private void addRival(SearchBoard board, int rival, int distance) {
        int lead = board.rank(0) - board.rank(rival);
        int nearness = 6 * Math.max(0, 10 - distance);
        int hunger = 100 - board.health(rival);
        add(lead(lead));
        add(16 * Integer.signum(lead));
        add(lead > 0 ? nearness : 0);
        add(lead == 0 ? nearness : 0);
        add(lead < 0 ? nearness : 0);
        // Heads an odd number of moves apart can never meet.
        add(distance % 2 == 0 ? 16 * Integer.signum(2 * lead - 1) : 0);
        add(2 * board.ground.remoteness[board.head(rival)]);
        add(2 * Math.max(0, hunger - 70));
        add(closedSides(board, rival));
    }

    private static int closedSides(SearchBoard board, int snake) {
        return 16 * Math.max(0, 3 - Integer.bitCount(board.openSides(snake)));
    }

    /** Each further cell counts for less. */
    private static int lead(int cells) {
        return 96 * cells / (Math.abs(cells) + 8);
    }

    private void add(int value) {
        values[filled++] = value;
    }
}
