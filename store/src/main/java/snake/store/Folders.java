package snake.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/** Where the platform keeps a program's files. */
public record Folders(Path config, Path data, Path cache) {
    /** Throws an {@link java.io.UncheckedIOException} if Java cannot reach one of the folders. */
    public static Folders of(Map<String, String> environment, String system, String userHome) {
        Supplier<Path> home = folder(environment, "HOME", () -> FileNames.ofProperty("the home folder", userHome));
        Supplier<Path> config = () -> home.get().resolve(".config");
        Supplier<Path> data = () -> home.get().resolve(".local/share");
        Supplier<Path> cache = () -> home.get().resolve(".cache");
        if (system.startsWith("Windows")) {
            cache = folder(environment, "LOCALAPPDATA", () -> home.get().resolve("AppData/Local"));
            config = folder(environment, "APPDATA", () -> home.get().resolve("AppData/Roaming"));
            data = config;
        } else if (system.startsWith("Mac")) {
            cache = () -> home.get().resolve("Library/Caches");
            config = () -> home.get().resolve("Library/Application Support");
            data = config;
        }
        return new Folders(
                folder(environment, "XDG_CONFIG_HOME", config).get().resolve("snake"),
                folder(environment, "XDG_DATA_HOME", data).get().resolve("snake"),
                folder(environment, "XDG_CACHE_HOME", cache).get().resolve("snake"));
    }

    /** Lazy, so that a folder which is never used need not be within reach. */
    private static Supplier<Path> folder(Map<String, String> environment, String variable, Supplier<Path> otherwise) {
        String value = environment.getOrDefault(variable, "");
        return value.isEmpty() ? otherwise : () -> FileNames.of(variable, value);
    }
}
