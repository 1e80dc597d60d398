package snake.app.cli;

import snake.app.store.Disk;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        if (arguments.length == 0 || arguments[0].equals("play")) {
            FrontEnds.prepareTerminal();
        }
        System.exit(run(arguments));
    }

    private static int run(String[] arguments) {
        try {
            Disk disk = Disk.ofUser();
            try {
                // The parser takes as long to load as all the rest, so a bare start goes round it.
                return arguments.length == 0
                        ? new FrontEnds(disk, new ScreenFlags()).menu()
                        : SnakeCommand.execute(arguments, disk);
            } finally {
                disk.notices().forEach(Errors::say);
            }
        } catch (Exception | Error failure) {
            return Errors.report(failure);
        }
    }
}
