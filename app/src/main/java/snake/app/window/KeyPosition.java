package snake.app.window;

import java.awt.event.KeyEvent;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a pressed key is on the keyboard. AWT's key codes follow the layout, so they cannot say. */
final class KeyPosition {
    /** AWT gives out the hardware's codes only in an event's description, and on macOS leaves them at zero. */
    private static final Pattern CODES = Pattern.compile("rawCode=(\\d+),.*scancode=(\\d+)");

    /** X11 numbers keys this much higher than a PC keyboard does. */
    private static final int X11_OFFSET = 8;

    private static final int PERIOD = 52;

    /** The rows of letters, each with the scan code of its first key. */
    private static final List<Map.Entry<Integer, String>> ROWS =
            List.of(Map.entry(16, "QWERTYUIOP"), Map.entry(30, "ASDFGHJKL"), Map.entry(44, "ZXCVBNM"));

    private KeyPosition() {}

    /** As {@link snake.app.scene.Command.Key} takes it. */
    static String of(KeyEvent event) {
        Matcher codes = CODES.matcher(event.paramString());
        if (!codes.find()) {
            return "";
        }
        long scanCode = File.separatorChar == '\\'
                ? Long.parseLong(codes.group(2))
                : Long.parseLong(codes.group(1)) - X11_OFFSET;
        for (Map.Entry<Integer, String> row : ROWS) {
            long column = scanCode - row.getKey();
            if (column >= 0 && column < row.getValue().length()) {
                return "Key" + row.getValue().charAt((int) column);
            }
        }
        return scanCode <= 0 ? "" : scanCode == PERIOD ? "Period" : "Unidentified";
    }
}
