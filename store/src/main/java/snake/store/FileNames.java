package snake.store;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Refuses names that Java cannot reach. It decodes arguments and variables in the locale's encoding, and a name that
 * does not fit comes out as the name of another file.
 */
public final class FileNames {
    private static final char UNDECODED = '\uFFFD';

    private FileNames() {}

    /** The path that an argument or a variable names. Throws an {@link UncheckedIOException} that names the cause. */
    public static Path of(String what, String name) {
        checkDecoded(what, name);
        Path path;
        try {
            path = Path.of(name);
        } catch (InvalidPathException unfit) {
            throw unreachable(what, name, unfit.getReason());
        }
        if (!path.isAbsolute()) {
            ofProperty("the working folder", System.getProperty("user.dir", "/"));
        }
        return path;
    }

    /** Any argument may name a file: a level or a pilot, say. */
    public static void checkArguments(String[] arguments) {
        for (String argument : arguments) {
            checkDecoded("a file named in an argument", argument);
            // Unlike a Path, a File finds a relative name without knowing the working folder's.
            if (new File(argument).isFile()) {
                of("the file", argument);
            }
        }
    }

    /** Throws an {@link UncheckedIOException} if some of the name was lost on its way into Java. */
    private static void checkDecoded(String what, String name) {
        checkWhole(what, name, UNDECODED);
    }

    /** In a system property, what could not be decoded may also be a question mark. */
    static Path ofProperty(String what, String name) {
        // A lone one is the home of a user whom the system does not know.
        if (!name.equals("?")) {
            checkWhole(what, name, '?');
        }
        checkDecoded(what, name);
        return Path.of(name);
    }

    private static void checkWhole(String what, String name, char lost) {
        if (name.indexOf(lost) >= 0 && !new File(name).exists()) {
            String encoding = System.getProperty("native.encoding", "");
            throw unreachable(
                    what,
                    name,
                    encoding.equals("UTF-8")
                            ? "its name is not in UTF-8, the locale's encoding; rename it, or use the locale that it was named in"
                            : "its name does not fit the locale's encoding, " + encoding
                                    + "; run with a UTF-8 locale that is installed, as with LC_ALL=C.UTF-8");
        }
    }

    private static UncheckedIOException unreachable(String what, String name, String cause) {
        String message = "Java cannot reach " + what + " (" + name + "): " + cause;
        return new UncheckedIOException(message, new IOException(message));
    }
}
