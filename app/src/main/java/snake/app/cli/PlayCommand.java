package snake.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import snake.app.bot.Bots;
import snake.app.game.Options;
import snake.app.game.Pace;
import snake.app.game.Setup;
import snake.app.game.Speed;
import snake.app.game.Text;
import snake.app.play.Settings;
import snake.app.store.Disk;
import snake.app.store.Levels;
import snake.app.store.Outputs;

/** {@code snake play}. */
@Command(
        name = "play",
        description = "Start a game, or watch a pilot play one.",
        sortOptions = false,
        sortSynopsis = false)
final class PlayCommand implements Callable<Integer> {

    @Mixin
    GameFlags game = new GameFlags();

    @Option(
            names = "--speed",
            completionCandidates = Choices.Speeds.class,
            paramLabel = "SPEED",
            description = "slowest, slow, normal, fast, faster or fastest.")
    @Nullable
    String speed;

    @Option(names = "--tick", paramLabel = "MS", description = "Move every MS milliseconds.")
    @Nullable
    String tick;

    @Option(names = "--step", description = "One key, one move.")
    boolean step;

    @Option(
            names = "--pilot",
            completionCandidates = Choices.BuiltInPilots.class,
            paramLabel = "PILOT",
            description = "Let a pilot steer: greedy, cycle, planner, a .java file or 'cmd:COMMAND'.")
    @Nullable
    String pilot;

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "How many people play: WASD, the arrows, HJKL, gamepads.")
    @Nullable
    String players;

    @Mixin
    BotFlags rivals = new BotFlags();

    @Option(names = "--record", paramLabel = "FILE", description = "Write the replay there, however the game ends.")
    @Nullable
    Path record;

    @Mixin
    ScreenFlags screen = new ScreenFlags();

    private final Disk disk;

    PlayCommand(Disk disk) {
        this.disk = disk;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Options options = options();
        Bots bots = rivals.enter(options);
        options.pilot = pilot == null ? null : bots.prepare(pilot);
        Setup setup = options.resolve();
        if (record != null) {
            List<Path> inputs = new ArrayList<>(disk.inputs());
            inputs.addAll(Levels.files(options.arena));
            inputs.addAll(screen.files());
            inputs.addAll(bots.files());
            Outputs.check(record, inputs);
            disk.recordTo(record);
        }
        int status = new FrontEnds(disk, screen, bots).play(setup);
        return status == 0 && disk.owesRecording() ? Errors.FAILED : status;
    }

    Options options() throws IOException {
        Settings settings = disk.settings();
        Options options = game.options(settings.mode(), disk.levelFinder());
        if (tick != null && step) {
            throw new IllegalArgumentException("--tick and --step do not go together; choose one");
        }
        options.pace =
                tick != null ? Pace.every(Values.count("--tick", tick, 1, Pace.MAX_MILLIS)) : step ? Pace.STEP : null;
        options.speed = speed == null
                ? (tick == null ? settings.speed() : Speed.NORMAL)
                : Text.choose("--speed", speed, Speed.FOR_PEOPLE);
        options.usualSpeed = settings.speed();
        options.players = players == null ? null : Values.count("--players", players, 0, Options.MAX_SNAKES);
        return options;
    }
}
