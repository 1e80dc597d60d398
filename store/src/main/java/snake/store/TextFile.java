package snake.store;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Function;
import snake.game.format.TextBytes;

/** Reads a text file as editors save it. */
public final class TextFile {

    private TextFile() {}

    // A lambda would delay the first frame.
    private static final class Windows1252 implements Function<byte[], String> {
        @Override
        public String apply(byte[] bytes) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    public static String read(Path file) throws IOException {
        return TextBytes.decode(SafeFiles.read(file, TextBytes.MAX_MEGABYTES), new Windows1252());
    }
}
