package snake.app.window;

import java.awt.AWTError;
import java.awt.HeadlessException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import snake.app.gamepad.Gamepads;
import snake.app.paint.ScenePainter;
import snake.app.paint.Sprites;
import snake.game.scene.Action;
import snake.game.scene.Board;
import snake.game.scene.Command;
import snake.game.scene.Scene;
import snake.game.screen.Session;

/** The window's event loop: wait for a command or the next frame; tell the session; paint. */
public final class WindowFrontEnd {
    private final Session session;
    private final ScenePainter painter;
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final CountDownLatch finished = new CountDownLatch(1);

    /** Reads the sprites, if a folder is given, so that a bad one is named before any window opens. */
    public WindowFrontEnd(Session session, @Nullable Path sprites) throws IOException {
        this.session = session;
        painter = new ScenePainter(sprites == null ? null : Sprites.load(sprites));
    }

    /** Runs until the player quits. {@code opening} runs first, once the window is sure to open. */
    public void run(Runnable opening) throws IOException, InterruptedException {
        System.setProperty("sun.awt.noerasebackground", "true");
        Surface surface;
        try {
            surface = new Surface(this::post, () -> events.add(() -> {}));
        } catch (HeadlessException | AWTError noDisplay) {
            throw new IOException(
                    "there is no display to open a window on; leave out --window to play in the terminal", noDisplay);
        }
        opening.run();
        Input input = new Input(this::post, surface::toggleFullScreen);
        surface.open(input);
        Gamepads.start(command -> {
            // A pad is heard system-wide, and may be in use for another program.
            if (surface.isFocused() || !(command instanceof Command.Pad)) {
                post(command);
            }
        });
        Runtime.getRuntime().addShutdownHook(new Thread(this::quitAndWait));
        try {
            loop(surface, input);
        } finally {
            try {
                session.close();
            } finally {
                finished.countDown();
            }
        }
    }

    private void loop(Surface surface, Input input) throws InterruptedException {
        long frameTime = surface.frameTime();
        while (!session.isFinished()) {
            long began = System.nanoTime();
            long wait = session.advance();
            Scene scene = session.scene();
            surface.show(image -> input.setTargets(painter.paint(scene, image)));
            Board board = scene.board();
            wait = board != null && board.motion().live() ? frameTime : Math.max(frameTime, wait);
            for (Runnable event = events.poll(wait - (System.nanoTime() - began), TimeUnit.NANOSECONDS);
                    event != null && !session.isFinished();
                    event = events.poll()) {
                event.run();
            }
        }
    }

    private void post(Command command) {
        events.add(() -> session.handle(command));
    }

    /** Makes a signal end the game as quitting does. */
    private void quitAndWait() {
        post(new Command.Press(Action.QUIT));
        try {
            finished.await(5, TimeUnit.SECONDS);
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }
}
