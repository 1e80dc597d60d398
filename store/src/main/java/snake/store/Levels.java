package snake.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import snake.game.level.NamedLevel;
import snake.game.text.UsageException;

/** Finds levels: the built-in ones, those in the player's folder, and any file. */
public record Levels(Path folder) {
    /** From gentle to hard. */
    public static final List<String> BUILT_IN = List.of(
            "pillars", "bars", "portals", "cross", "orchard", "rooms", "pinwheel", "comb", "spiral", "labyrinth");

    /** A built-in name comes first, then a path, then the name of a file in the player's folder. */
    public NamedLevel find(String source) throws IOException {
        if (BUILT_IN.contains(source.toLowerCase(Locale.ROOT))) {
            return builtIn(source.toLowerCase(Locale.ROOT));
        }
        Path file;
        try {
            file = Path.of(source);
        } catch (InvalidPathException notAPath) {
            throw new BadFile(source, "not a name that a file can have here");
        }
        if (Files.exists(file)) {
            return LevelFile.read(file);
        }
        for (Path own : SafeFiles.list(folder, "")) {
            // The settings do not keep the spaces at the end of a path.
            if (Field.trim(SafeFiles.stem(own)).equalsIgnoreCase(Field.trim(source))
                    || own.endsWith(file)
                    || Field.trim(own.toString()).equals(source)) {
                return LevelFile.read(own);
            }
        }
        if (source.matches("[\\w-]*")) {
            throw new UsageException(
                    "unknown level '" + source + "'; give a file, or choose from " + String.join(", ", BUILT_IN));
        }
        return LevelFile.read(file);
    }

    /** The file that a level was read from; none for a built-in one. */
    public static List<Path> files(@Nullable NamedLevel named) {
        return named == null || BUILT_IN.contains(named.source()) ? List.of() : List.of(Path.of(named.source()));
    }

    /** Those that can be read. */
    public List<NamedLevel> all(Consumer<String> notices) throws IOException {
        List<NamedLevel> namedLevels = new ArrayList<>();
        for (String name : BUILT_IN) {
            namedLevels.add(builtIn(name));
        }
        for (Path own : SafeFiles.list(folder, "")) {
            try {
                if (Files.isRegularFile(own) && !own.toString().endsWith("~")) {
                    namedLevels.add(LevelFile.read(own));
                }
            } catch (IOException failure) {
                notices.accept(String.valueOf(failure.getMessage()));
            }
        }
        return namedLevels;
    }

    private static NamedLevel builtIn(String name) throws IOException {
        try (InputStream in = requireNonNull(Levels.class.getResourceAsStream("/levels/" + name + ".txt"))) {
            return LevelFile.parse(name, name, TextFile.decode(in.readAllBytes()));
        }
    }
}
