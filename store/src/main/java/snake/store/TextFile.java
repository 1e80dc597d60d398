package snake.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/** Text as editors save it. */
public final class TextFile {
    private static final int MAX_MEGABYTES = 4;

    private TextFile() {}

    public static String read(Path file) throws IOException {
        return decode(SafeFiles.read(file, MAX_MEGABYTES));
    }

    /** UTF-16 if a byte-order mark says so; else UTF-8; else what Notepad calls ANSI. */
    static String decode(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] & bytes[1]) == -2 && bytes[0] != bytes[1]) {
            return new String(bytes, java.nio.charset.StandardCharsets.UTF_16);
        }
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\ufeff") ? text.substring(1) : text;
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    static void write(Path file, List<String> lines) throws IOException {
        SafeFiles.keep(file, out -> out.write((String.join("\n", lines) + "\n").getBytes(UTF_8)));
    }
}
