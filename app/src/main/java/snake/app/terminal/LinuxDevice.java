package snake.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import org.jline.nativ.CLibrary;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.Signals;

/** A terminal through JLine's native calls alone. It opens in a third of the time that {@link PortableDevice} takes. */
final class LinuxDevice implements Device {
    private final Pty pty = new JniTerminalProvider().current(SystemStream.Output);
    private final Reader in = new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8);
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    LinuxDevice() throws IOException {}

    /** Throws a {@link LinkageError} where the native library cannot be loaded. */
    static boolean isTerminal() {
        return CLibrary.isatty(0) == 1 && CLibrary.isatty(1) == 1;
    }

    @Override
    public Attributes attributes() throws IOException {
        return pty.getAttr();
    }

    @Override
    public void setAttributes(Attributes attributes) throws IOException {
        pty.setAttr(attributes);
    }

    @Override
    public Size size() throws IOException {
        return pty.getSize();
    }

    @Override
    public int read(int millis) throws IOException {
        return in.ready() || CLibrary.pollForInput(0, millis) > 0 ? in.read() : NOTHING;
    }

    @Override
    public OutputStream out() {
        return out;
    }

    @Override
    public void onResize(Runnable handler) {
        Signals.register("WINCH", handler);
    }
}
