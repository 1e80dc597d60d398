package snake.app.cli;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(arguments));
    }

    private static int run(String[] arguments) {
        if (arguments.length == 0 || arguments[0].equals("play")) {
            FrontEnds.prepareTerminal();
        }
        try {
            // The parser takes as long to load as all the rest, so a bare start goes round it.
            return arguments.length == 0 ? FrontEnds.run(null, new ScreenFlags()) : SnakeCommand.execute(arguments);
        } catch (Exception | Error failure) {
            return Errors.report(failure);
        }
    }
}
