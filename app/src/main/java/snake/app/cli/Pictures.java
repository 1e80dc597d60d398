package snake.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import snake.store.SafeFiles;

/** Writes image files, which needs no display. */
final class Pictures {
    private Pictures() {}

    static void write(Path file, SafeFiles.Content picture) throws IOException {
        System.setProperty("java.awt.headless", "true");
        try {
            SafeFiles.write(file, picture);
        } catch (LinkageError | InternalError noAwt) {
            throw new IOException(
                    "this Java cannot draw " + file + ": it lacks AWT or fonts (" + noAwt.getMessage() + ")", noAwt);
        }
    }
}
