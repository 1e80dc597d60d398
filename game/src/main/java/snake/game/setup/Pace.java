package snake.game.setup;

/** When a snake moves. In step pace a key makes each move, and {@code millis} serves only while pilots steer. */
public record Pace(int millis, boolean quickens, boolean step) {
    public static final Pace STEP = new Pace(120, false, true);
    public static final int MAX_MILLIS = 60_000;

    public Pace {
        if (millis < 1 || millis > MAX_MILLIS) {
            throw new IllegalArgumentException("a tick must be from 1 to 60,000 ms, not " + millis);
        }
    }

    public static Pace every(int millis) {
        return new Pace(millis, false, false);
    }

    /** A quickening tick shrinks toward 60% of its start, and is halfway there after 40 meals. */
    public long tickNanos(int meals, Speed speed) {
        double share = quickens ? 0.6 + 0.4 * 40 / (40 + meals) : 1;
        return Math.round(millis * 1e6 * share / speed.factor());
    }
}
