package snake.game.text;

import org.jspecify.annotations.Nullable;

/** A user has asked for something that cannot be. The message is for them, and names what is valid. */
public final class UsageException extends IllegalArgumentException {
    public UsageException(@Nullable String message) {
        super(message);
    }

    public UsageException(@Nullable String message, Throwable cause) {
        super(message, cause);
    }
}
