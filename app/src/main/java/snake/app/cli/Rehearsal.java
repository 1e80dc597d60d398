package snake.app.cli;

import snake.app.play.Session;
import snake.app.terminal.TerminalFrontEnd;

/**
 * Goes through the start of a game without showing it. The launcher runs this once a build, with the JVM noting each
 * class that loads, and later starts map those classes from an archive.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        Session session = new Session(System::nanoTime);
        TerminalFrontEnd.warmUp(session);
        Main.main(new String[] {"play", "--mode", "classic", "--size", "9x9", "--wrap", "--tick", "9"});
    }
}
