package snake.app.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import snake.app.cli.SnakeCommand;
import snake.app.cli.output.Pictures;
import snake.app.image.Icon;
import snake.store.UserFiles;

/** Writes a package's man page, completion and icon. The first two come from the commands, so they cannot go stale. */
public final class Packaging {
    private Packaging() {}

    /** Takes the installed command's name, and the folder to write in. */
    public static void main(String[] arguments) throws IOException {
        String name = arguments[0];
        Path folder = Path.of(arguments[1]);
        CommandLine commands = SnakeCommand.commands(UserFiles.ofUser()).setCommandName(name);
        // A level or a pilot may be a file, so file names are offered when no word fits.
        Files.writeString(
                folder.resolve("completion"),
                AutoComplete.bash(name, commands).replace("compopt +o default", "compopt -o default"));
        Files.writeString(folder.resolve("manual"), manual(name, commands));
        Pictures.write(folder.resolve("icon.png"), out -> ImageIO.write(Icon.draw(256), "png", out));
    }

    private static String manual(String name, CommandLine commands) {
        StringBuilder page = new StringBuilder(
                String.format(Locale.ROOT, """
                .TH %2$s 6 "" "%3$s" Games
                .SH NAME
                %1$s \\- Snake for the terminal and the desktop, with an autopilot and a bench for bots
                .SH SYNOPSIS
                .B %1$s
                [\\fICOMMAND\\fR] [\\fIOPTION\\fR]...
                .SH DESCRIPTION
                With no command it opens the menu.
                Steer with the arrows, WASD or HJKL.
                \\fBp\\fR pauses, Tab hands the snake to the autopilot, \\fB?\\fR lists the keys, and \\fBq\\fR saves and quits.
                .SH OPTIONS
                """, name, name.toUpperCase(Locale.ROOT), SnakeCommand.version()));
        arguments(page, commands.getCommandSpec());
        page.append(".SH COMMANDS\n");
        commands.getSubcommands().forEach((verb, command) -> {
            page.append(".SS " + verb + "\n"
                    + roff(String.join(
                            " ", command.getCommandSpec().usageMessage().description())) + "\n");
            arguments(page, command.getCommandSpec());
        });
        return page + String.format(Locale.ROOT, """
                .SH FILES
                .TP
                .I ~/.config/snake/settings.txt
                The settings.
                .TP
                .I ~/.local/share/snake
                Scores, saved games, replays and your own levels.
                .SH EXIT STATUS
                0 when done, 1 for a bad file or a failed check, 2 for wrong usage, 128+N after signal N.
                .SH SEE ALSO
                The manual in \\fI/usr/share/doc/%s\\fR.
                """, name);
    }

    private static void arguments(StringBuilder page, CommandSpec command) {
        for (ArgSpec argument : command.args()) {
            String words = argument instanceof OptionSpec option
                    ? (option.negatable() ? option.longestName().replace("--", "--[no-]") : option.longestName())
                            + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
                    : argument.paramLabel();
            if (!argument.inherited()) {
                page.append(
                        ".TP\n\\fB" + roff(words) + "\\fR\n" + roff(String.join(" ", argument.description())) + "\n");
            }
        }
    }

    private static String roff(String text) {
        return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
    }
}
