package snake.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import snake.app.game.BuiltInPilot;
import snake.app.game.Mode;
import snake.app.game.Options;
import snake.app.game.Pace;
import snake.app.game.Setup;
import snake.app.game.Speed;
import snake.app.game.Text;

/** {@code snake play}. */
@Command(
        name = "play",
        description = "Start a game, or watch a pilot play one.",
        sortOptions = false,
        sortSynopsis = false)
final class PlayCommand implements Callable<Integer> {
    @Spec
    @Nullable
    CommandSpec command;

    @Mixin
    GameFlags game = new GameFlags();

    @Option(names = "--speed", paramLabel = "NAME", description = "slowest, slow, normal, fast, faster or fastest.")
    @Nullable
    String speed;

    @Option(names = "--tick", paramLabel = "MS", description = "Move every MS milliseconds.")
    @Nullable
    String tick;

    @Option(names = "--step", description = "One key, one move.")
    boolean step;

    @Option(names = "--pilot", paramLabel = "PILOT", description = "Let a pilot steer: greedy.")
    @Nullable
    String pilot;

    @Mixin
    ScreenFlags screen = new ScreenFlags();

    @Override
    public Integer call() throws IOException, InterruptedException {
        return FrontEnds.run(Values.checked(requireNonNull(command), this::setup), screen);
    }

    private Setup setup() {
        Options options = game.options(Mode.CLASSIC);
        if (tick != null && step) {
            throw new IllegalArgumentException("--tick and --step do not go together; choose one");
        }
        options.pace =
                tick != null ? Pace.every(Values.count("--tick", tick, 1, Pace.MAX_MILLIS)) : step ? Pace.STEP : null;
        options.speed = speed == null ? Speed.NORMAL : Text.choose("--speed", speed, Speed.FOR_PEOPLE);
        options.pilot = pilot == null ? null : BuiltInPilot.named(pilot).toString();
        return options.resolve();
    }
}
