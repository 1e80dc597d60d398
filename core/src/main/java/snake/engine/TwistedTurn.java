package snake.engine;

/** The phases of a step under twists or with portals. It is apart from {@link Turn} so that other games pay nothing for it. */
final class TwistedTurn {
    private TwistedTurn() {}

    /** From the aiming to the last thing that happens to a snake, and the bricks. */
    static void play(Game game) {
        Rules rules = game.rules;
        Extras extras = game.extras;
        Aiming.run(game);
        for (Snake snake : game.snakes) {
            begin(extras, snake);
        }
        if (rules.has(Twist.PORTAL)) {
            Teleporting.aim(game);
        }
        if (rules.has(Twist.ZEN)) {
            Waiting.run(game);
        } else {
            Collisions.run(game);
            Removal.run(game);
        }
        Teleporting.report(game);
        Movement.run(game);
        extras.mealsBefore = extras.meals;
        Feeding.run(game);
        Bonuses.collect(game);
        Poisoning.punish(game);
        if (rules.has(Twist.FLIP)) {
            Flipping.run(game);
        }
        if (rules.has(Twist.RUNNER)) {
            Running.run(game);
        }
    }

    /** A bonus and poison look like food to {@link Aiming}, but are no meals. */
    private static void begin(Extras extras, Snake snake) {
        snake.waits = false;
        snake.sheds = false;
        if (snake.outcome == null) {
            snake.lastMove = snake.steering;
            if (snake.target == extras.bonus || extras.poison.indexOf(snake.target) >= 0) {
                snake.eats = false;
                snake.grows = snake.growth > 0;
            }
        }
    }

    /** Tops the field up, at the start and after each move. Food comes first, so that nothing else takes its cell. */
    static void supply(Game game, boolean start) {
        Rules rules = game.rules;
        boolean newFood = start || game.extras.meals > game.extras.mealsBefore;
        if (newFood) {
            Poisoning.withdraw(game);
        }
        if (game.food.count() == 0 && game.grid.freeCount() == 0) {
            Bonuses.withdraw(game);
        }
        FoodPlacement.run(game);
        if (game.over) {
            return;
        }
        if (rules.has(Twist.BRICKS)) {
            Bricks.run(game);
        }
        if (rules.has(Twist.BONUS)) {
            Bonuses.offer(game);
        }
        if (rules.has(Twist.POISON) && newFood) {
            Poisoning.lay(game);
        }
    }
}
