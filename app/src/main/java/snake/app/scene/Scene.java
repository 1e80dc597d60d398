package snake.app.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that there is to show. It says what is there, not which characters or pixels show it.
 *
 * @param prompt a short line that says what the game is waiting for, or an empty one
 */
public record Scene(
        @Nullable Board board, List<Stat> status, @Nullable Panel panel, String prompt, List<Hint> hints) {
    /** An item of the status line. */
    public record Stat(String label, String value) {}

    /** A key that is useful now. The most needed come first. */
    public record Hint(String key, String label, Action action) {}
}
