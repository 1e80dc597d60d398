package snake.engine;

/**
 * The phases of a step, in order. Each is a class of its own, and is done for all the snakes before the next begins. A new
 * rule is a new phase, called here if the rule is on.
 *
 * <p>They are plain calls, which the compiler inlines. Looping over phase objects makes a step with rivals much slower.
 */
final class Turn {
    private final boolean hasTarget;

    /**
     * Whether {@link Game} may skip the phases when a lone snake moves onto a free cell. A rule that must see such moves too
     * makes this false.
     */
    final boolean allowsShortCut;

    Turn(Rules rules) {
        hasTarget = rules.targetLength() > 0;
        allowsShortCut = true;
    }

    void play(Game game) {
        Forfeits.run(game);
        Aiming.run(game);
        Collisions.run(game);
        Removal.run(game);
        Movement.run(game);
        Feeding.run(game);
        complete(game);
    }

    /** The phases that judge a position and top it up, which also run before the first move. */
    void complete(Game game) {
        if (hasTarget) {
            TargetLength.run(game);
        }
        Ending.run(game);
        FoodPlacement.run(game);
    }
}
