package snake.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.game.scene.Command;

/** JLine's own Windows terminal, with our terminfo and no console behind it. */
class WindowsKeysTest {
    private static final class Console extends AbstractWindowsTerminal<String> {
        Console() throws IOException {
            super(
                    null,
                    null,
                    new StringWriter(),
                    "test",
                    PortableDevice.stubType(),
                    UTF_8,
                    false,
                    SignalHandler.SIG_DFL,
                    "in",
                    0,
                    "out",
                    0);
        }

        void press(int virtualKey, int character, int modifiers) throws IOException {
            processKeyEvent(true, (short) virtualKey, (char) character, modifiers);
            slaveInputPipe.flush();
        }

        @Override
        protected int getConsoleMode(String console) {
            return 0;
        }

        @Override
        protected void setConsoleMode(String console, int mode) {}

        @Override
        protected boolean processConsoleInput() {
            return false;
        }

        @Override
        public int getDefaultForegroundColor() {
            return -1;
        }

        @Override
        public int getDefaultBackgroundColor() {
            return -1;
        }

        @Override
        public Size getSize() {
            return Size.of(80, 24);
        }
    }

    /** The modifier 0x10 is Shift, and 0x20 is Num Lock. */
    @ParameterizedTest
    @CsvSource({
        "0x26, 0, 0, up", "0x28, 0, 0, down", "0x25, 0, 0, left", "0x27, 0, 0x20, right", "0x26, 0, 0x10, up",
        "0x24, 0, 0, home", "0x23, 0, 0, end", "0x08, 8, 0, backspace", "0x09, 9, 0, tab", "0x0d, 13, 0, enter",
        "0x1b, 27, 0, esc", "0x68, 56, 0x20, 8"
    })
    void aKeyArrives(int virtualKey, int character, int modifiers, String name) throws IOException {
        List<Command> heard = new ArrayList<>();
        KeyDecoder decoder = new KeyDecoder(heard::add, report -> {});
        try (Console console = new Console()) {
            console.press(virtualKey, character, modifiers);
            for (int c = console.reader().read(20); c >= 0; c = console.reader().read(20)) {
                decoder.accept((char) c);
            }
        }
        decoder.timeOut();
        assertThat(heard).containsExactly(new Command.Key(name));
    }
}
