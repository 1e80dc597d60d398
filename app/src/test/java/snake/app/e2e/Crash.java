package snake.app.e2e;

import snake.app.game.Mode;
import snake.app.game.Options;
import snake.app.game.Roster;
import snake.app.play.Session;
import snake.app.store.Disk;
import snake.app.terminal.TerminalFrontEnd;
import snake.app.terminal.Tty;

/** The terminal game on a clock that fails as soon as the game starts. */
public final class Crash {
    private Crash() {}

    public static void main(String[] arguments) throws Exception {
        Session session = new Session(
                () -> {
                    throw new IllegalStateException("the clock broke");
                },
                Disk.ofUser(),
                Roster.BUILT_IN);
        session.play(new Options(Mode.CLASSIC).resolve());
        new TerminalFrontEnd(Tty.open(), session).run();
    }
}
