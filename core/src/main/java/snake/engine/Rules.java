package snake.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules that vary between games. Immutable: each {@code with} method returns a changed copy.
 *
 * <pre>{@code
 * Rules rules = Rules.standard().withWrap(true).withFoodCount(3);
 * }</pre>
 */
public final class Rules {
    private static final int MAX_FOOD = 10_000;

    private final boolean wrap;
    private final boolean tailKills;
    private final boolean lateGrowth;
    private final int foodCount;
    private final int startLength;
    private final int targetLength;

    private Rules(
            boolean wrap, boolean tailKills, boolean lateGrowth, int foodCount, int startLength, int targetLength) {
        this.wrap = wrap;
        this.tailKills = tailKills;
        this.lateGrowth = lateGrowth;
        this.foodCount = foodCount;
        this.startLength = startLength;
        this.targetLength = targetLength;
    }

    /** {@return deadly edges, a safe tail cell, one food, and no target length} */
    public static Rules standard() {
        return new Rules(false, false, false, 1, 1, 0);
    }

    /** {@return whether the field's edges join} */
    public boolean wrap() {
        return wrap;
    }

    /** {@return whether the cell that a tail is about to leave is deadly} */
    public boolean tailKills() {
        return tailKills;
    }

    /** {@return whether a snake grows on the move after a meal, and not on the meal itself} */
    public boolean lateGrowth() {
        return lateGrowth;
    }

    /** {@return how many foods lie on the field, while there is room for them} */
    public int foodCount() {
        return foodCount;
    }

    /** {@return the length to which a snake that starts shorter unfurls} */
    public int startLength() {
        return startLength;
    }

    /** {@return the length that wins a solo game, or 0 if only a full field does} */
    public int targetLength() {
        return targetLength;
    }

    /**
     * {@return these rules with another {@link #wrap()}}
     *
     * @param wrap the new value
     */
    public Rules withWrap(boolean wrap) {
        return new Rules(wrap, tailKills, lateGrowth, foodCount, startLength, targetLength);
    }

    /**
     * {@return these rules with another {@link #tailKills()}}
     *
     * @param tailKills the new value
     */
    public Rules withTailKills(boolean tailKills) {
        return new Rules(wrap, tailKills, lateGrowth, foodCount, startLength, targetLength);
    }

    /**
     * {@return these rules with another {@link #lateGrowth()}}
     *
     * @param lateGrowth the new value
     */
    public Rules withLateGrowth(boolean lateGrowth) {
        return new Rules(wrap, tailKills, lateGrowth, foodCount, startLength, targetLength);
    }

    /**
     * {@return these rules with another {@link #foodCount()}}
     *
     * @param foodCount from 1 to 10,000
     */
    public Rules withFoodCount(int foodCount) {
        Limits.check("the number of foods", foodCount, 1, MAX_FOOD);
        return new Rules(wrap, tailKills, lateGrowth, foodCount, startLength, targetLength);
    }

    /**
     * {@return these rules with another {@link #startLength()}}
     *
     * @param startLength at least 1
     */
    public Rules withStartLength(int startLength) {
        Limits.check("the start length", startLength, 1, Limits.MAX_CELLS);
        return new Rules(wrap, tailKills, lateGrowth, foodCount, startLength, targetLength);
    }

    /**
     * {@return these rules with another {@link #targetLength()}}
     *
     * @param targetLength the winning length, or 0 for none
     */
    public Rules withTargetLength(int targetLength) {
        Limits.check("the target length", targetLength, 0, Limits.MAX_CELLS);
        return new Rules(wrap, tailKills, lateGrowth, foodCount, startLength, targetLength);
    }

    private List<Object> values() {
        return List.of(wrap, tailKills, lateGrowth, foodCount, startLength, targetLength);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules rules && values().equals(rules.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "Rules[wrap=%s, tailKills=%s, lateGrowth=%s, foodCount=%s, startLength=%s, targetLength=%s]"
                .formatted(wrap, tailKills, lateGrowth, foodCount, startLength, targetLength);
    }
}
