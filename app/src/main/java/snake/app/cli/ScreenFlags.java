package snake.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where and how a game is shown. */
final class ScreenFlags {
    @Option(names = "--window", description = "Open a window on the desktop.")
    boolean window;

    @Option(
            names = "--sprites",
            paramLabel = "DIR",
            description = "In a window, draw with the body.png, food.png and head.png in DIR.")
    @Nullable
    Path sprites;

    @Option(names = "--blink", negatable = true, description = "Whether the handheld's food blinks.")
    @Nullable
    Boolean blink;

    boolean wantsWindow() {
        return window || sprites != null;
    }
}
