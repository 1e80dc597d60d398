package snake.app.store;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import snake.app.game.Text;

/** A file that was read, but does not say what it should. */
final class BadFile extends IOException {
    private final boolean newer;

    BadFile(Object file, @Nullable String problem) {
        this(file, problem, false);
    }

    private BadFile(Object file, @Nullable String problem, boolean newer) {
        super(file + ": " + problem);
        this.newer = newer;
    }

    /** Refuses a format number that this release does not know. Every format is at 1. */
    static void checkFormat(Object file, String number) throws BadFile {
        if (!number.equals("1")) {
            boolean newer = number.matches("[1-9]\\d*");
            throw new BadFile(
                    file,
                    newer
                            ? "format " + number + " is from a newer release of Snake; the file is left alone"
                            : "the format must be 1, not '" + Text.brief(number) + "'",
                    newer);
        }
    }

    boolean isNewer() {
        return newer;
    }
}
