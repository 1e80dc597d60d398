package snake.app.gamepad;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import snake.game.scene.Command;

/** Listens for gamepads in the background. Whatever goes wrong here costs the pads, and never the game. */
public final class Gamepads {
    private static final int POLL_MILLIS = 8;
    private static final int IDLE_POLL_MILLIS = 200;

    private Gamepads() {}

    public static void start(Consumer<Command> commands) {
        boolean apart = System.getProperty("os.name", "").startsWith("Mac");
        Thread thread = new Thread(
                apart ? () -> PadProcess.listen(List.of("-XstartOnFirstThread"), commands) : () -> listen(commands),
                "gamepads");
        thread.setDaemon(true);
        thread.start();
    }

    static void listen(Consumer<Command> commands) {
        try {
            Sdl sdl = new Sdl(commands);
            while (true) {
                sdl.poll();
                Thread.sleep(sdl.hasPads() ? POLL_MILLIS : IDLE_POLL_MILLIS);
            }
        } catch (InterruptedException | RuntimeException | LinkageError failure) {
            commands.accept(off(failure.getCause() == null ? failure : failure.getCause()));
        }
    }

    static Command off(Throwable why) {
        return new Command.PadStatus("Gamepads are off, because SDL could not start: "
                + Objects.requireNonNullElse(why.getMessage(), why.toString()));
    }
}
