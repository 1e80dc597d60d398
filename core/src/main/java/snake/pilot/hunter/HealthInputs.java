package snake.pilot.hunter;

import java.util.Arrays;

/** The network's inputs about one snake's health: whether it lasts until the next meal, and what hazards cost it. */
final class HealthInputs {
    private static final int OF_MEALS = 2;
    static final int COUNT = OF_MEALS + 6;

    /** More than any snake has. */
    private static final int NO_MEAL = 200;

    private final Ground ground;
    private final Territory territory;

    private int cheapestMeal;
    private int safeMeals;

    HealthInputs(Ground ground, Territory territory) {
        this.ground = ground;
        this.territory = territory;
    }

    /** Writes them from the index {@code at} on. The territory must be that of this position. */
    void write(SearchBoard board, int snake, int[] values, int at) {
        int head = board.head(snake);
        int health = board.health(snake);
        findMeals(board, head, territory.cells[snake == 0 ? 0 : 1]);
        values[at] = cheapestMeal < health ? NetworkInputs.ONE : 0;
        values[at + 1] = cheapestMeal < health ? 0 : 2 * Math.max(0, 40 - health);
        if (ground.unsafe == 0) {
            Arrays.fill(values, at + OF_MEALS, at + COUNT, 0);
            return;
        }
        Hazards hazards = ground.hazards;
        int healthOutside = health - hazards.costOfLeaving(head);
        values[at + 2] = (100 - health) / 2;
        values[at + 3] = 10 * hazards.depth[head];
        values[at + 4] = hazards.depth[head] == 0 ? 0 : Math.min(64, Math.max(0, 48 - healthOutside));
        values[at + 5] = Math.max(0, health - cheapestMeal) / 2;
        values[at + 6] = 16 * Math.min(4, safeMeals);
        values[at + 7] = Math.min(64, 48 * ground.distance(head, hazards.middle) / ground.span);
    }

    private void findMeals(SearchBoard board, int head, int[] cells) {
        cheapestMeal = NO_MEAL;
        safeMeals = 0;
        for (int word = 0; word < ground.words; word++) {
            int foods = cells[word] & board.frame[board.food + word];
            safeMeals += Integer.bitCount(foods & ground.safe[word]);
            for (; foods != 0; foods &= foods - 1) {
                int food = 32 * word + Integer.numberOfTrailingZeros(foods);
                cheapestMeal =
                        Math.min(cheapestMeal, ground.hazards.costOfMeal(head, food, ground.distance(head, food)));
            }
        }
    }
}
