package snake.lab.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import snake.engine.Direction;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.View;
import snake.game.match.ControllerFactory;
import snake.game.setup.Setup;
import snake.game.text.Text;
import snake.store.Outputs;

/** Keeps a file for each game of each bot, with all that the bot wrote for people. */
public final class LogFolder {
    private final Path folder;
    private final AtomicReference<@Nullable IOException> failure = new AtomicReference<>();

    /** Refuses a folder that cannot be written, or in which a log might replace one of the command's {@code inputs}. */
    public LogFolder(Path folder, List<Path> inputs) throws IOException {
        this.folder = folder;
        Outputs.check(folder.resolve("seed-1.log"), inputs);
        for (Path input : inputs) {
            String name = String.valueOf(input.getFileName());
            if (name.matches(".*seed--?\\d+(-snake-\\d)?\\.log")) {
                Outputs.check(folder.resolve(name), inputs);
            }
        }
    }

    /** The same pilots, with their logs kept under the name that {@code naming} gives for a game's seed. */
    public PilotFactory keeping(PilotFactory pilots, LongFunction<String> naming) {
        return new PilotFactory() {
            @Override
            public Pilot pilot(String source, long seed, int thinkMillis) {
                Pilot pilot = pilots.pilot(source, seed, thinkMillis);
                return pilot instanceof Bot bot ? new LoggedBot(bot, naming.apply(seed)) : pilot;
            }

            @Override
            public ControllerFactory resuming(Setup setup) {
                return pilots.resuming(setup);
            }
        };
    }

    /** Why a log could not be written, if one could not. */
    public @Nullable IOException failure() {
        return failure.get();
    }

    private final class LoggedBot extends ForwardingBot {
        private final String name;
        private volatile @Nullable LogFile file;

        LoggedBot(Bot bot, String name) {
            super(bot);
            this.name = name;
        }

        /** Only now is its snake known. */
        @Override
        public Direction move(View view) {
            if (file == null) {
                String snake = view.number() == 0 ? "" : "-snake-" + (view.number() + 1);
                LogFile opened =
                        new LogFile(folder.resolve(name + snake + ".log"), why -> failure.compareAndSet(null, why));
                file = opened;
                bot.copyLogTo(opened);
            }
            return bot.move(view);
        }

        @Override
        public long dismiss(@Nullable Outcome outcome) {
            BotFailure failed = bot.failure();
            long cpu = bot.dismiss(outcome);
            LogFile open = file;
            if (open != null) {
                byte[] why = (failed == null
                                ? ""
                                : "snake: " + Text.printable(String.valueOf(failed.getMessage())) + "\n")
                        .getBytes(UTF_8);
                open.write(why, 0, why.length);
                open.close();
            }
            return cpu;
        }
    }
}
