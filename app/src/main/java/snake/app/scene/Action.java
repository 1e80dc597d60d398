package snake.app.scene;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.engine.Direction;

/** What a key or a button asks for. */
public enum Action {
    UP(Direction.UP),
    DOWN(Direction.DOWN),
    LEFT(Direction.LEFT),
    RIGHT(Direction.RIGHT),
    CONFIRM(null),
    BACK(null),
    PAUSE(null),
    AUTOPILOT(null),
    FASTER(null),
    SLOWER(null),
    HELP(null),
    QUIT(null);

    private final @Nullable Direction direction;

    Action(@Nullable Direction direction) {
        this.direction = direction;
    }

    public @Nullable Direction direction() {
        return direction;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
