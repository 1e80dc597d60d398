package snake.engine;

import java.util.ArrayList;
import java.util.List;

/** The phases of a step, in order. A rule adds or replaces a phase in the constructor, so a rule that is off costs nothing. */
final class Turn {
    private static final Phase FORFEITS = new Forfeits();
    private static final Phase AIMING = new Aiming();
    private static final Phase COLLISIONS = new Collisions();
    private static final Phase REMOVAL = new Removal();
    private static final Phase MOVEMENT = new Movement();
    private static final Phase FEEDING = new Feeding();
    private static final Phase TARGET_LENGTH = new TargetLength();
    private static final Phase ENDING = new Ending();
    private static final Phase FOOD_PLACEMENT = new FoodPlacement();

    /** The phases for which {@link Game}'s short cut stands in. Any other turns it off, and so sees every move. */
    private static final List<Phase> IN_SHORT_CUT =
            List.of(FORFEITS, AIMING, COLLISIONS, REMOVAL, MOVEMENT, FEEDING, TARGET_LENGTH, ENDING, FOOD_PLACEMENT);

    final boolean allowsShortCut;
    private final Phase[] phases;

    /** The phases from this one on judge and complete a position, so they also run before the first move. */
    private final int closing;

    Turn(Rules rules) {
        List<Phase> list = new ArrayList<>(List.of(FORFEITS, AIMING, COLLISIONS, REMOVAL, MOVEMENT, FEEDING));
        closing = list.size();
        if (rules.targetLength() > 0) {
            list.add(TARGET_LENGTH);
        }
        list.add(ENDING);
        list.add(FOOD_PLACEMENT);
        phases = list.toArray(new Phase[0]);
        allowsShortCut = IN_SHORT_CUT.containsAll(list);
    }

    void play(Game game) {
        for (Phase phase : phases) {
            phase.run(game);
        }
    }

    void completeStart(Game game) {
        for (int i = closing; i < phases.length; i++) {
            phases[i].run(game);
        }
    }
}
