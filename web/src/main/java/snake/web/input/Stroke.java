package snake.web.input;

import org.jspecify.annotations.Nullable;
import snake.game.scene.Action;

/** The turns in one stroke of a finger. Each is given as soon as it is clear. */
final class Stroke {
    /** The CSS pixels that make a first turn. A later one needs more, since a thumb curves as it goes. */
    private static final double FIRST = 12;

    private static final double LATER = 22;

    /** How far one axis must outweigh the other. */
    private static final double LEAD = 1.3;

    private double fromX;
    private double fromY;
    private @Nullable Action last;

    Stroke(double x, double y) {
        fromX = x;
        fromY = y;
    }

    @Nullable
    Action moveTo(double x, double y) {
        double across = Math.abs(x - fromX);
        double down = Math.abs(y - fromY);
        double far = Math.max(across, down);
        Action way = across >= down ? (x < fromX ? Action.LEFT : Action.RIGHT) : (y < fromY ? Action.UP : Action.DOWN);
        boolean clear = far >= LEAD * Math.min(across, down) || far >= 3 * LATER;
        if (!clear || far < (last == null || way == last ? FIRST : LATER)) {
            return null;
        }
        fromX = x;
        fromY = y;
        boolean isNew = way != last;
        last = way;
        return isNew ? way : null;
    }
}
