package snake.app.store;

import java.nio.file.Path;
import java.util.Map;

/** Where the platform keeps a program's files. */
public record Folders(Path config, Path data, Path cache) {
    public static Folders of(Map<String, String> environment, String system, String userHome) {
        Path home = folder(environment, "HOME", Path.of(userHome));
        Path config = home.resolve(".config");
        Path data = home.resolve(".local/share");
        Path cache = home.resolve(".cache");
        if (system.startsWith("Windows")) {
            cache = folder(environment, "LOCALAPPDATA", home.resolve("AppData/Local"));
            config = folder(environment, "APPDATA", home.resolve("AppData/Roaming"));
            data = config;
        } else if (system.startsWith("Mac")) {
            cache = home.resolve("Library/Caches");
            config = home.resolve("Library/Application Support");
            data = config;
        }
        return new Folders(
                folder(environment, "XDG_CONFIG_HOME", config).resolve("snake"),
                folder(environment, "XDG_DATA_HOME", data).resolve("snake"),
                folder(environment, "XDG_CACHE_HOME", cache).resolve("snake"));
    }

    private static Path folder(Map<String, String> environment, String variable, Path otherwise) {
        String value = environment.getOrDefault(variable, "");
        return value.isEmpty() ? otherwise : Path.of(value);
    }
}
