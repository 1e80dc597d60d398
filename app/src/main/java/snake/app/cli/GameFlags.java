package snake.app.cli;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import snake.app.game.Mode;
import snake.app.game.Options;
import snake.app.game.Text;
import snake.app.store.Levels;

/** The options that describe a game. Numbers are taken as text so that their errors can give the valid range. */
final class GameFlags {
    @Option(
            names = "--mode",
            completionCandidates = Choices.Modes.class,
            paramLabel = "NAME",
            description = "classic, retro, beans, pocket, smart, handheld or fill.")
    @Nullable
    String mode;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The field, without its border: 2 to 1,024 cells a side.")
    @Nullable
    String size;

    @Option(
            names = "--level",
            completionCandidates = Choices.BuiltInLevels.class,
            paramLabel = "NAME|FILE",
            description = "A built-in level, a drawn map or an nsnake level.")
    @Nullable
    String level;

    @Option(names = "--seed", paramLabel = "N", description = "Decides where the food appears.")
    @Nullable
    String seed;

    @Option(names = "--length", paramLabel = "N", description = "The snake's length at the start.")
    @Nullable
    String length;

    @Option(names = "--food", paramLabel = "N", description = "How many foods lie on the field.")
    @Nullable
    String food;

    @Option(names = "--wrap", negatable = true, description = "Join the field's edges.")
    @Nullable
    Boolean wrap;

    @Option(names = "--tail-kills", negatable = true, description = "Make the cell that a tail is leaving deadly.")
    @Nullable
    Boolean tailKills;

    Options options(Mode usual, Levels levels) throws IOException {
        if (size != null && level != null) {
            throw new IllegalArgumentException("--size and --level do not go together: a level has its own size");
        }
        Options options = new Options(mode == null ? usual : Text.choose("--mode", mode, List.of(Mode.values())));
        options.field = size == null ? null : Values.size(size);
        options.seed = seed == null ? null : Values.number("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE);
        options.length = length == null ? null : Values.count("--length", length, 1, 1024 * 1024 - 1);
        options.food = food == null ? null : Values.count("--food", food, 1, 10_000);
        options.wrap = wrap;
        options.tailKills = tailKills;
        options.arena = level == null ? null : levels.find(level);
        return options;
    }
}
