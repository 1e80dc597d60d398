package snake.app.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import snake.game.format.ShareCode;
import snake.game.replay.Replay;
import snake.store.FileNames;
import snake.store.ReplayFiles;
import snake.store.UserFiles;

/** Finds the replay that an argument stands for: a file, else a share code; with no argument, the last game. */
final class ReplaySource {
    private ReplaySource() {}

    static Replay read(@Nullable String argument, UserFiles disk) throws IOException {
        if (argument != null) {
            Path file = file(argument);
            return file == null ? ShareCode.decode(argument) : ReplayFiles.read(file);
        }
        Replay last = disk.lastReplay();
        if (last == null) {
            throw new IOException("there is no last game yet; play one, or name a replay file");
        }
        return last;
    }

    /** Null unless the argument names a file. */
    static @Nullable Path file(@Nullable String argument) {
        return argument == null || (!new File(argument).exists() && ShareCode.resembles(argument))
                ? null
                : FileNames.of("the file", argument);
    }
}
