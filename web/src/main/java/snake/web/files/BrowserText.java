package snake.web.files;

import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;
import snake.game.format.TextBytes;

/** Reads a text file's bytes as the desktop does. */
public final class BrowserText {
    private BrowserText() {}

    public static String decode(byte[] bytes) {
        // Java has no character for the five bytes that browsers read as control characters.
        return TextBytes.decode(
                bytes,
                ansi -> windows1252(Int8Array.copyFromJavaArray(ansi))
                        .replaceAll("[\\x81\\x8d\\x8f\\x90\\x9d]", "\ufffd"));
    }

    @JSBody(params = "bytes", script = "return new TextDecoder('windows-1252').decode(bytes);")
    private static native String windows1252(Int8Array bytes);
}
