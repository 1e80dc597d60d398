package snake.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What twists, the closing wall and Battlesnake's rules have put on the field, and what they count. The grid marks a bonus and poison as food, and a brick as wall. */
final class Extras {
    static final int NONE = -1;

    final Dealer dealer = new Dealer();
    final IntList poison = new IntList();
    final IntList bricks = new IntList();

    /** Closed cells that a body has yet to leave. */
    final IntList unwalled = new IntList();

    @Nullable
    ClosingOrder closingOrder;

    final IntList hazards = new IntList();
    /** What {@link Game#supply} ordered for the coming step. */
    @Nullable
    List<Cell> suppliedFood;

    @Nullable
    List<Cell> suppliedHazards;

    int bonus = NONE;
    int bonusMoves;

    /** The meals of all snakes together, and their number before the latest move. */
    int meals;

    int mealsBefore;

    void reset(long seed) {
        dealer.reset(seed);
        poison.clear();
        bricks.clear();
        unwalled.clear();
        forgetSupply();
        bonus = NONE;
        meals = 0;
        mealsBefore = 0;
    }

    void copyFrom(Extras other) {
        dealer.copyFrom(other.dealer);
        poison.copyFrom(other.poison);
        bricks.copyFrom(other.bricks);
        unwalled.copyFrom(other.unwalled);
        hazards.copyFrom(other.hazards);
        suppliedFood = other.suppliedFood;
        suppliedHazards = other.suppliedHazards;
        closingOrder = other.closingOrder;
        bonus = other.bonus;
        bonusMoves = other.bonusMoves;
        meals = other.meals;
        mealsBefore = other.mealsBefore;
    }

    /** How many of the latest move's meals were an n-th one. */
    int nthMeals(int n) {
        return meals / n - mealsBefore / n;
    }

    void forgetSupply() {
        suppliedFood = null;
        suppliedHazards = null;
    }
}
