package snake.lab.bot;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongFunction;
import snake.engine.Pilot;
import snake.game.setup.BuiltInPilot;
import snake.game.setup.Options;
import snake.game.setup.Player;
import snake.game.setup.Setup;
import snake.game.text.UsageException;
import snake.lab.command.Platform;
import snake.store.FileNames;

/** Every pilot that the command line can name: built in, a Java file, or a command. */
public final class Bots implements PilotFactory {
    public static final int DEFAULT_TIMEOUT = 1000;

    private static final String COMMAND = "cmd:";

    private final int timeout;
    private final boolean isolated;
    private final Map<String, LongFunction<Pilot>> makers = new ConcurrentHashMap<>();
    private final List<Path> files = new CopyOnWriteArrayList<>();

    public Bots(int timeoutMillis) {
        this(timeoutMillis, false);
    }

    /** If {@code isolated}, a Java bot gets fresh static fields in each game. */
    public Bots(int timeoutMillis, boolean isolated) {
        timeout = timeoutMillis;
        this.isolated = isolated;
    }

    /** The files that the prepared bots are made from: Java sources, and the words of commands that name files. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    /** Finds or compiles a pilot now, so that one that cannot start is refused before any game. Returns its proper name. */
    public String prepare(String name) throws IOException {
        if (makers.containsKey(name)) {
            return name;
        }
        if (name.startsWith(COMMAND)) {
            List<String> command = Program.words(name.substring(COMMAND.length()), Platform.CURRENT);
            Program.check(command.get(0));
            command.stream().map(File::new).filter(File::isFile).forEach(file -> files.add(file.toPath()));
            makers.put(name, seed -> new ProcessBot(command, seed, timeout));
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".java")) {
            CompiledBot compiled = JavaSource.compile(FileNames.of("the bot", name), isolated);
            files.add(Path.of(name));
            BotStreams.divert();
            makers.put(name, seed -> new JavaBot(compiled, timeout));
        } else {
            return builtIn(name).toString();
        }
        return name;
    }

    private static BuiltInPilot builtIn(String name) {
        try {
            return BuiltInPilot.named(name);
        } catch (IllegalArgumentException unknown) {
            throw new UsageException(
                    unknown.getMessage() + ", a .java file, or a command such as " + Platform.CURRENT.exampleBot(),
                    unknown);
        }
    }

    /** A bot must have been prepared. */
    @Override
    public Pilot pilot(String name, long seed) {
        LongFunction<Pilot> maker = makers.get(name);
        return maker == null ? builtIn(name).create() : maker.apply(seed);
    }

    @Override
    public PilotFactory resuming(Setup setup) {
        Options asked = setup.asked();
        Bots bots = new Bots(requireNonNullElse(asked.timeout, DEFAULT_TIMEOUT), asked.isolate);
        try {
            for (Player player : setup.players()) {
                if (player instanceof Player.External bot) {
                    bots.prepare(bot.source());
                }
            }
        } catch (IOException gone) {
            throw new UsageException(gone.getMessage(), gone);
        }
        return bots;
    }
}
