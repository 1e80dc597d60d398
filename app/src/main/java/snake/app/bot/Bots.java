package snake.app.bot;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import snake.app.game.Bot;
import snake.app.game.BotFailure;
import snake.app.game.BuiltInPilot;
import snake.app.game.Roster;
import snake.engine.Direction;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.View;

/** Every pilot that the command line can name: built in, a Java file, or a command. */
public final class Bots implements Roster {
    public static final int DEFAULT_TIMEOUT = 1000;

    private static final String COMMAND = "cmd:";

    private final int timeout;
    private final Map<String, LongFunction<Pilot>> makers = new ConcurrentHashMap<>();

    public Bots(int timeoutMillis) {
        timeout = timeoutMillis;
    }

    /** Finds or compiles a pilot now, so that one that cannot start is refused before any game. Returns its proper name. */
    public String prepare(String name) throws IOException {
        if (makers.containsKey(name)) {
            return name;
        }
        if (name.startsWith(COMMAND)) {
            List<String> command = Program.words(name.substring(COMMAND.length()));
            Program.check(command.get(0));
            makers.put(name, seed -> new ProcessBot(command, seed, timeout));
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".java")) {
            var constructor = JavaSource.compile(Path.of(name));
            Leash.divertStreams();
            makers.put(name, seed -> new JavaBot(constructor, timeout));
        } else {
            return builtIn(name).toString();
        }
        return name;
    }

    private static BuiltInPilot builtIn(String name) {
        try {
            return BuiltInPilot.named(name);
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException(
                    unknown.getMessage() + ", a .java file, or a command such as 'cmd:python3 bot.py'", unknown);
        }
    }

    /** A saved game may name a bot that has gone since. That one loses its first move. */
    @Override
    public Pilot hire(String name, long seed) {
        try {
            LongFunction<Pilot> maker = makers.get(prepare(name));
            return maker == null ? builtIn(name).create() : maker.apply(seed);
        } catch (IOException | IllegalArgumentException gone) {
            return new MissingBot(new BotFailure(Outcome.BOT_ERROR, String.valueOf(gone.getMessage())));
        }
    }

    private record MissingBot(BotFailure failure) implements Bot {
        @Override
        public Direction move(View view) {
            throw failure;
        }

        @Override
        public List<String> log(int lines) {
            return List.of();
        }

        @Override
        public long dismiss(@Nullable Outcome outcome) {
            return 0;
        }
    }
}
