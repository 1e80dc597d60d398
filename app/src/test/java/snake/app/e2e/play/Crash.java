package snake.app.e2e.play;

import java.nio.file.Files;
import java.nio.file.Path;
import snake.app.terminal.TerminalFrontEnd;
import snake.app.terminal.Tty;
import snake.game.session.Session;
import snake.game.setup.Mode;
import snake.game.setup.Options;
import snake.lab.bot.PilotFactory;
import snake.store.UserFiles;

/** The terminal game on a clock that fails once there is a file named {@code broken}. */
public final class Crash {
    private Crash() {}

    public static void main(String[] arguments) throws Exception {
        Session session = new Session(
                () -> {
                    if (Files.exists(Path.of("broken"))) {
                        throw new IllegalStateException("the clock broke");
                    }
                    return System.nanoTime();
                },
                UserFiles.ofUser(),
                PilotFactory.BUILT_IN);
        session.play(new Options(Mode.CLASSIC).resolve());
        new TerminalFrontEnd(Tty.open(), session).run();
    }
}
