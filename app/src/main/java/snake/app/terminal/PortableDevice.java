package snake.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.Signals;

/** A terminal on any system that JLine knows, with or without its native library. */
final class PortableDevice implements Device {
    private static final String TYPE = "snake-vt100";

    private final Terminal terminal;

    /** Throws {@link IllegalStateException} where there is no terminal. */
    PortableDevice() throws IOException {
        terminal = TerminalBuilder.builder()
                .system(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .type(stubType())
                .dumb(false)
                .ffm(false)
                .graphemeCluster(false)
                .nativeSignals(Tty.WINDOWS)
                .encoding(UTF_8)
                .stdinEncoding(UTF_8)
                .stdoutEncoding(UTF_8)
                .build();
    }

    /**
     * We write VT100 whatever the terminal is; a stub keeps JLine from running infocmp to learn more. On Windows, JLine
     * spells keys with the sequences that it finds here.
     */
    static String stubType() {
        InfoCmp.setLoadedInfoCmp(
                TYPE,
                TYPE
                        + "|stub,\n\tam,\n\tkcuu1=\\E[A, kcud1=\\E[B, kcuf1=\\E[C, kcub1=\\E[D, khome=\\E[H, kend=\\E[F,\n");
        return TYPE;
    }

    @Override
    public Attributes attributes() {
        return terminal.getAttributes();
    }

    @Override
    public void setAttributes(Attributes attributes) {
        terminal.setAttributes(attributes);
    }

    @Override
    public Size size() {
        return terminal.getSize();
    }

    @Override
    public int read(int millis) throws IOException {
        // A timeout of zero would mean none.
        return terminal.reader().read(Math.max(1, millis));
    }

    @Override
    public OutputStream out() {
        return terminal.output();
    }

    @Override
    public void onResize(Runnable handler) {
        if (Tty.WINDOWS) {
            terminal.handle(Terminal.Signal.WINCH, signal -> handler.run());
        } else {
            Signals.register("WINCH", handler);
        }
    }
}
