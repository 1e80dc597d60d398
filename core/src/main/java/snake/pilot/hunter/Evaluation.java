package snake.pilot.hunter;

import java.util.Arrays;

/**
 * Says how good a position is for the hunter, as 1,024 times the log of its odds. It is linear in each {@link Feature}'s
 * difference between the two sides, and in whole numbers, so that every platform agrees.
 */
final class Evaluation {
    /** What is measured of a side. Each is scaled to run from 0 to about 64. */
    enum Feature {
        /** Its territory, out of the field. */
        ROOM,
        /** Its territory, out of both sides'. */
        SHARE,
        /** The longest path that the colours of its territory allow. */
        PATH,
        NEAR_ROOM,
        RIM_ROOM,
        SAFE_ROOM,
        /** Cells that tails leave to it. */
        TAIL_ROOM,
        /** Whether it gets any of those. */
        FOLLOWS_A_TAIL,
        /** How far its territory falls short of its length, with no tail to follow. */
        SHUT_IN,
        /** How far its territory falls short of a dozen cells. */
        CRAMPED,
        FOOD,
        FOOD_NEARNESS,
        LONGER,
        /** Its lead in length, up to 3. */
        SMALL_LEAD,
        /** Its lead in length, up to 16. */
        LEAD,
        /** Whether it is the longer once both have eaten the food in their territories. */
        LONGER_WHEN_FED,
        HUNGER,
        /** Hunger, with no food of its own in reach. */
        FAMINE,
        REMOTENESS,
        ON_THE_RIM,
        IN_DANGER,
        /** How near it is to a shorter rival's head. */
        THREAT
    }

    static final int FEATURES = Feature.values().length;
    /** The phase at which the late weights alone count: the snakes cover half the floor. */
    static final int LATE = 64;

    private static final int RIVAL = 1500;

    /** Of the latest position. */
    final int[] differences = new int[FEATURES];

    int phase;

    private final Ground ground;
    private final Territory territory;
    private final int[] weights;
    private final int[] room = new int[2];
    private final int[] fed = new int[2];
    private int sign;

    /** {@code weights} has an early and a late one for each feature. */
    Evaluation(Ground ground, Territory territory, int[] weights) {
        this.ground = ground;
        this.territory = territory;
        this.weights = weights;
    }

    /** The hunter and a rival must be alive. With several rivals, the nearest stands for them in all but territory. */
    int of(SearchBoard board) {
        int rival = 1;
        while (!board.lives(rival)) {
            rival++;
        }
        territory.flood(board, board.rank(0) - board.rank(rival));
        Arrays.fill(differences, 0);
        measure(board, 0, rival);
        measure(board, rival, 0);
        sign = 1;
        add(Feature.SHARE, 32 * (room[0] - room[1]) / (room[0] + room[1]));
        add(Feature.LONGER_WHEN_FED, 16 * Integer.signum(fed[0] - fed[1]));
        phase = Math.min(LATE, 2 * LATE * (board.length(0) + board.length(rival)) / ground.graph.floor);
        int early = 0;
        int late = 0;
        for (int i = 0; i < FEATURES; i++) {
            early += weights[2 * i] * differences[i];
            late += weights[2 * i + 1] * differences[i];
        }
        return (early * (LATE - phase) + late * phase) / (LATE * 16) - RIVAL * (board.rivalsAlive() - 1);
    }

    private void measure(SearchBoard board, int snake, int other) {
        int side = snake == 0 ? 0 : 1;
        sign = 1 - 2 * side;
        int length = board.length(snake) + board.growth(snake);
        measureTerritory(board, side, length);
        int lead = Math.max(0, length - board.length(other) - board.growth(other));
        int head = board.head(snake);
        if (lead > 0) {
            add(Feature.LONGER, 16);
            add(Feature.SMALL_LEAD, 8 * Math.min(3, lead));
            add(Feature.LEAD, 4 * Math.min(16, lead));
            add(Feature.THREAT, 4 * Math.max(0, 8 - ground.distance(head, board.head(other))));
        }
        int toFood = territory.toFood[side];
        add(Feature.FOOD_NEARNESS, toFood == 0 ? 0 : 32 - 32 * toFood / (toFood + ground.span));
        int hunger = 100 - board.health(snake);
        add(Feature.HUNGER, hunger * hunger / 160);
        add(Feature.FAMINE, toFood == 0 || toFood > board.health(snake) ? 2 * Math.max(0, hunger - 68) : 0);
        add(Feature.REMOTENESS, 2 * ground.remoteness[head]);
        add(Feature.ON_THE_RIM, Bits.has(ground.rim, 0, head) ? 16 : 0);
        add(Feature.IN_DANGER, Bits.has(ground.safe, 0, head) ? 0 : 16);
    }

    private void measureTerritory(SearchBoard board, int side, int length) {
        int[] cells = territory.cells[side];
        int all = 0;
        int dark = 0;
        int rim = 0;
        int safe = 0;
        int food = 0;
        // A head is no cell that a tail leaves.
        int tails = side == 0 ? -1 : -board.rivalsAlive();
        for (int i = 0; i < cells.length; i++) {
            all += Integer.bitCount(cells[i]);
            dark += Integer.bitCount(cells[i] & ground.dark[i]);
            rim += Integer.bitCount(cells[i] & ground.rim[i]);
            safe += Integer.bitCount(cells[i] & ground.safe[i]);
            food += Integer.bitCount(cells[i] & board.frame[board.food + i]);
            tails += Integer.bitCount(cells[i] & board.frame[board.occupied + i]);
        }
        room[side] = all;
        fed[side] = length + food;
        add(Feature.ROOM, ground.scaled(all));
        add(Feature.PATH, ground.scaled(2 * Math.min(dark, all - dark)));
        add(Feature.NEAR_ROOM, territory.near[side]);
        add(Feature.RIM_ROOM, ground.scaled(rim));
        add(Feature.SAFE_ROOM, ground.scaled(safe));
        add(Feature.TAIL_ROOM, 3 * tails);
        add(Feature.FOLLOWS_A_TAIL, tails > 0 ? 16 : 0);
        add(Feature.SHUT_IN, tails > 0 || all >= length ? 0 : 32 - 32 * all / length);
        add(Feature.CRAMPED, 3 * Math.max(0, 12 - all));
        add(Feature.FOOD, 8 * Math.min(6, food));
    }

    private void add(Feature feature, int value) {
        differences[feature.ordinal()] += sign * value;
    }
}
