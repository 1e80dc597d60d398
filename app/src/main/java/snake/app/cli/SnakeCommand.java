package snake.app.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code snake}: the menu, and the parent of the other commands. */
@Command(
        name = "snake",
        description = "Snake, for players and for people who write bots. With no command it opens the menu.",
        sortOptions = false)
final class SnakeCommand implements Callable<Integer> {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @CommandLine.Mixin
    ScreenFlags screen = new ScreenFlags();

    static int execute(String[] arguments) {
        // No option is a date or a database driver, and loading their converters is slow.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.setProperty("picocli.disable.closures", "true");
        return new CommandLine(new SnakeCommand())
                .addSubcommand(new PlayCommand())
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((mistake, given) -> Errors.usage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> Errors.report(failure))
                .execute(arguments);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        return FrontEnds.run(null, screen);
    }
}
