package snake.app.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import snake.app.cli.command.BenchCommand;
import snake.app.cli.command.BotCommand;
import snake.app.cli.command.CampaignCommand;
import snake.app.cli.command.CompareCommand;
import snake.app.cli.command.EditCommand;
import snake.app.cli.command.ExportCommand;
import snake.app.cli.command.FrontEnds;
import snake.app.cli.command.ImportCommand;
import snake.app.cli.command.JoinCommand;
import snake.app.cli.command.LevelsCommand;
import snake.app.cli.command.PlayCommand;
import snake.app.cli.command.ReplayCommand;
import snake.app.cli.command.ScoresCommand;
import snake.app.cli.command.ServeCommand;
import snake.app.cli.command.ShareCommand;
import snake.app.cli.command.TournamentCommand;
import snake.app.cli.command.WebCommand;
import snake.app.cli.option.ScreenFlags;
import snake.app.cli.output.Errors;
import snake.lab.command.Commands;
import snake.store.FileNames;
import snake.store.StandardStreams;
import snake.store.UserFiles;

/** {@code snake}: the menu, and the parent of the other commands. */
@Command(
        name = "snake",
        description = "Snake, for players and for people who write bots. With no command it opens the menu.",
        sortOptions = false)
public final class SnakeCommand implements Callable<Integer> {
    /** In the order of the help. */
    private static final List<String> NAMES = List.of(
            "play bench compare tournament replay share web join campaign edit scores export import levels bot serve"
                    .split(" "));

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean showsVersion;

    @CommandLine.Mixin
    ScreenFlags screen = new ScreenFlags();

    private final UserFiles disk;

    private SnakeCommand(UserFiles disk) {
        this.disk = disk;
    }

    public static String version() {
        return "snake " + SnakeCommand.class.getPackage().getImplementationVersion();
    }

    static int execute(String[] arguments, UserFiles disk) {
        FileNames.checkArguments(arguments);
        // Each command costs time to load, so the one that is named does not wait for the others.
        return parser(disk, NAMES.contains(arguments[0]) ? List.of(arguments[0]) : NAMES)
                .execute(arguments);
    }

    public static CommandLine commands(UserFiles disk) {
        return parser(disk, NAMES);
    }

    private static Object command(String name, UserFiles disk) {
        return switch (name) {
            case "play" -> new PlayCommand(disk);
            case "bench" -> new BenchCommand(disk);
            case "compare" -> new CompareCommand(disk);
            case "tournament" -> new TournamentCommand(disk);
            case "replay" -> new ReplayCommand(disk);
            case "share" -> new ShareCommand(disk);
            case "web" -> new WebCommand();
            case "join" -> new JoinCommand(disk);
            case "campaign" -> new CampaignCommand(disk);
            case "edit" -> new EditCommand(disk);
            case "scores" -> new ScoresCommand(disk);
            case "export" -> new ExportCommand(disk);
            case "import" -> new ImportCommand(disk);
            case "levels" -> new LevelsCommand(disk);
            case "bot" -> new BotCommand(disk);
            case "serve" -> new ServeCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static CommandLine parser(UserFiles disk, List<String> names) {
        // No option is a date or a database driver, and loading their converters is slow.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine line = new CommandLine(new SnakeCommand(disk));
        for (String name : names) {
            line.addSubcommand(command(name, disk));
        }
        return line.setExpandAtFiles(false)
                .registerConverter(Path.class, name -> FileNames.of("the file", name))
                .setExecutionStrategy(SnakeCommand::run)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler(
                        (mistake, given) -> mistake.getCause() instanceof UncheckedIOException unreachable
                                ? Errors.report(unreachable)
                                : Errors.usage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> Errors.report(failure));
    }

    private static int run(CommandLine.ParseResult parsed) {
        if (parsed.hasSubcommand()
                && !parsed.isUsageHelpRequested()
                && !parsed.matchedOptions().isEmpty()) {
            Errors.say(parsed.matchedOptions().get(0).longestName() + " goes after the command, as in: "
                    + Commands.snake(List.of("play", "--window")));
            return Errors.USAGE;
        }
        if (parsed.hasSubcommand()) {
            refuseOptionsAmongValues(parsed.subcommand());
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /** An option that takes several values, as --pilot does, would swallow a misspelt option after it. */
    private static void refuseOptionsAmongValues(CommandLine.ParseResult command) {
        List<String> unknown = command.matchedOptions().stream()
                .filter(option -> option.arity().max() > 1)
                .flatMap(option -> option.stringValues().stream())
                .filter(value -> value.startsWith("--") && !new File(value).exists())
                .toList();
        if (!unknown.isEmpty()) {
            throw new CommandLine.UnmatchedArgumentException(
                    command.commandSpec().commandLine(), unknown);
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (showsVersion) {
            StandardStreams.OUT.println(version());
            return 0;
        }
        return new FrontEnds(disk, screen).menu();
    }
}
