package snake.app.terminal;

import java.io.IOException;
import java.io.OutputStream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;

/** The system calls on a terminal. */
interface Device {
    int END = -1;
    int NOTHING = -2;

    Attributes attributes() throws IOException;

    void setAttributes(Attributes attributes) throws IOException;

    Size size() throws IOException;

    /** Returns a character, {@link #NOTHING} if none came in time, or {@link #END}. */
    int read(int millis) throws IOException;

    OutputStream out();

    void onResize(Runnable handler);
}
