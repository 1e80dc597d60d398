package snake.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import snake.app.game.Match;
import snake.app.game.Mode;
import snake.app.game.Options;
import snake.app.game.Setup;
import snake.app.play.Session;
import snake.app.terminal.PlainFrontEnd;
import snake.app.terminal.TerminalFrontEnd;
import snake.app.terminal.Tty;
import snake.app.window.WindowFrontEnd;

/** Picks the front end that can run here, and runs it. */
final class FrontEnds {
    private static final FutureTask<Optional<Tty>> TTY = new FutureTask<>(() -> Optional.ofNullable(Tty.open()));

    private FrontEnds() {}

    /** Finds the terminal on another core while the arguments are parsed. It leaves the screen alone. */
    static void prepareTerminal() {
        Thread thread = new Thread(TTY, "terminal");
        thread.setDaemon(true);
        thread.start();
    }

    private static Optional<Tty> terminal() throws InterruptedException {
        TTY.run();
        try {
            return TTY.get();
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getCause());
        }
    }

    /** Opens on a game, or with none on the menu. Returns the exit status. */
    static int run(@Nullable Setup setup, ScreenFlags screen) throws IOException, InterruptedException {
        Session session = new Session(System::nanoTime);
        if (screen.blink != null) {
            session.setBlinking(screen.blink);
        }
        if (setup != null) {
            session.play(setup);
        }
        if (screen.window || screen.sprites != null) {
            window(session, screen.sprites);
            return 0;
        }
        if (!TTY.isDone()) {
            TerminalFrontEnd.warmUp(session);
        }
        Tty tty = terminal().orElse(null);
        if (tty == null) {
            Match match = new Match(setup == null ? new Options(Mode.CLASSIC).resolve() : setup);
            new PlainFrontEnd(match, System.out, System.err).run(new InputStreamReader(System.in, UTF_8));
            return 0;
        }
        return new TerminalFrontEnd(tty, session).run();
    }

    private static void window(Session session, @Nullable Path sprites) throws IOException, InterruptedException {
        try {
            new WindowFrontEnd(session, sprites).run();
        } catch (LinkageError noAwt) {
            throw new IOException(
                    "this Java cannot open windows (it lacks AWT); leave out --window to play in the terminal", noAwt);
        }
    }
}
