package snake.game.challenge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attempts that are kept of one stage or one day, best first. */
public record Progress(List<Attempt> attempts) {
    public @Nullable Attempt best() {
        return attempts.isEmpty() ? null : attempts.get(0);
    }

    public Medal medal() {
        return attempts.isEmpty() ? Medal.NONE : attempts.get(0).medal();
    }

    public boolean opensTheNext() {
        return medal() != Medal.NONE || attempts.size() >= Campaign.FAILURES_TO_SKIP;
    }
}
