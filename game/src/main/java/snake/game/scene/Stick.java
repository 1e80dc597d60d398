package snake.game.scene;

import org.jspecify.annotations.Nullable;

/** Makes clean turns of an analogue stick. */
public final class Stick {
    private static final double PUSHED = 0.5;
    private static final double RELEASED = 0.3;
    /** How far the other axis must outweigh the one held, so that a diagonal does not flutter between the two. */
    private static final double LEAD = 1.5;

    private @Nullable Action held;

    /** Takes the position, from -1 to 1 on each axis. Returns a direction only when it is new. */
    public @Nullable Action moveTo(double x, double y) {
        double tilt = Math.hypot(x, y);
        if (tilt < RELEASED) {
            held = null;
        }
        boolean wasAcross = held == Action.LEFT || held == Action.RIGHT;
        boolean across = Math.abs(x) * (held == null ? 1 : wasAcross ? LEAD : 1 / LEAD) >= Math.abs(y);
        Action now = across ? (x < 0 ? Action.LEFT : Action.RIGHT) : (y < 0 ? Action.UP : Action.DOWN);
        if (tilt < PUSHED || now == held) {
            return null;
        }
        held = now;
        return now;
    }
}
