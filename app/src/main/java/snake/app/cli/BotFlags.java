package snake.app.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import snake.game.setup.Options;
import snake.lab.bot.Bots;

/** The options about rivals and bots, for both playing and measuring. */
final class BotFlags {
    @Option(
            names = "--versus",
            completionCandidates = Choices.BuiltInPilots.class,
            paramLabel = "PILOT",
            description =
                    "Add a rival snake: easy, normal, hard or any other pilot. Repeat it for more, up to 8 snakes in all.")
    List<String> versus = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "MS",
            description = "A bot's time for a move; 1000 if not given. The first gets 4000 more.")
    @Nullable
    String timeout;

    @Option(names = "--isolate", description = "Give a Java bot fresh static fields in each game.")
    boolean isolate;

    /** Adds the rivals to {@code options}, and returns where to get them and any other pilot. */
    Bots enter(Options options) throws IOException {
        GameFlags.set(options, "timeout", timeout);
        options.isolate = isolate;
        Bots bots = new Bots(requireNonNullElse(options.timeout, Bots.DEFAULT_TIMEOUT), isolate);
        for (String rival : versus) {
            options.versus.add(bots.prepare(rival));
        }
        return bots;
    }
}
