package snake.game.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import snake.game.format.BadFile;

/** Keeps files that cannot be read out of the way, and never writes over them. */
final class DamagedFiles {
    interface Reading<T> {
        T run() throws IOException;
    }

    private DamagedFiles() {}

    /** Null on failure. A missing file gets no notice: another process has just removed it. */
    static <T> @Nullable T readOrSetAside(StoredFile file, Reading<T> reading, Consumer<String> notices) {
        try {
            return reading.run();
        } catch (BadFile problem) {
            notices.accept(setAside(file, problem));
        } catch (IOException failure) {
            if (!(failure instanceof FileNotFoundException)) {
                notices.accept(String.valueOf(failure.getMessage()));
            }
        }
        return null;
    }

    /** Renames a damaged file, and says where it is. One from a newer release stays. */
    static String setAside(StoredFile file, BadFile problem) {
        if (problem.isNewer()) {
            return String.valueOf(problem.getMessage());
        }
        try {
            String name = freeName(file).name();
            file.rename(name);
            return problem.getMessage() + ". It is kept as " + name;
        } catch (IOException readOnly) {
            return problem.getMessage() + ". It is left as it is";
        }
    }

    /** A name beside a damaged file under which to keep it. */
    static StoredFile freeName(StoredFile file) {
        StoredFile free = file.sibling(file.name() + ".damaged");
        for (int i = 2; free.exists(); i++) {
            free = file.sibling(file.name() + ".damaged" + i);
        }
        return free;
    }
}
