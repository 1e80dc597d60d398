package snake.store;

import java.io.IOException;
import java.nio.file.Path;
import snake.game.format.ReplayWriter;
import snake.game.replay.Replay;
import snake.game.storage.FileStorage;

/** Replays in files that the user named. */
public final class ReplayFiles {
    private ReplayFiles() {}

    /** Refuses a replay unless the engine agrees with all that it says. */
    public static Replay read(Path file) throws IOException {
        return FileStorage.readReplay(new DiskFile(file));
    }

    public static void write(Path file, Replay replay) throws IOException {
        SafeFiles.write(file, DiskFile.utf8(out -> ReplayWriter.write(replay, out)));
    }
}
