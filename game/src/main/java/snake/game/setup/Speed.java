package snake.game.setup;

import java.util.List;
import java.util.Locale;

/** A multiplier on a mode's pace. Those past {@link #FASTEST} are for watching pilots. */
public enum Speed {
    SLOWEST(0.5),
    SLOW(0.75),
    NORMAL(1),
    FAST(1.4),
    FASTER(2),
    FASTEST(3),
    X10(10),
    X30(30),
    X100(100),
    X300(300),
    X1000(1000);

    public static final List<Speed> FOR_PEOPLE = List.of(SLOWEST, SLOW, NORMAL, FAST, FASTER, FASTEST);

    private final double factor;

    Speed(double factor) {
        this.factor = factor;
    }

    double factor() {
        return factor;
    }

    public Speed shift(int steps, boolean personSteers) {
        int most = (personSteers ? FOR_PEOPLE.size() : values().length) - 1;
        return values()[Math.max(0, Math.min(most, ordinal() + steps))];
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
