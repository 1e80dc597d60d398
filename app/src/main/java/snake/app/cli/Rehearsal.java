package snake.app.cli;

import snake.app.game.Match;
import snake.app.game.Mode;
import snake.app.game.Options;
import snake.app.game.Roster;
import snake.app.play.Session;
import snake.app.scene.Command;
import snake.app.store.Disk;
import snake.app.terminal.TerminalFrontEnd;
import snake.pilot.Pilots;

/**
 * Goes through the start of a game without showing it. The launcher runs this once a build, on a scratch home, with the
 * JVM noting each class that loads, and later starts map those classes from an archive.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        Session session = new Session(System::nanoTime, Disk.ofUser(), Roster.BUILT_IN);
        for (int round = 0; round < 3; round++) {
            TerminalFrontEnd.warmUp(session);
            session.play(new Options(Mode.CLASSIC).resolve());
            session.handle(new Command.Key("up"));
            TerminalFrontEnd.warmUp(session);
            session.close();
        }
        Pilots.planner()
                .move(new Match(new Options(Mode.CLASSIC).resolve()).game().view(0));
        Main.main(new String[] {"play", "--mode", "classic", "--level", "bars", "--wrap", "--tick", "9"});
    }
}
