package snake.web;

import org.teavm.jso.JSBody;
import snake.web.pilot.PilotWorker;

/** The entry point, both in the page and in the worker that runs the same script. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        if (isWorker()) {
            PilotWorker.listen();
        } else {
            new BrowserGame().start();
        }
    }

    @JSBody(script = "return typeof document === 'undefined';")
    private static native boolean isWorker();
}
