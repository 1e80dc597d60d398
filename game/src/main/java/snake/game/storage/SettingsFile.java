package snake.game.storage;

import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import snake.game.format.SettingsFormat;
import snake.game.settings.Settings;

/** Keeps the settings. Each change reads the file again, since another game may have written it. */
record SettingsFile(StoredFile file, String login, Consumer<String> notices) {
    Settings load() throws IOException {
        SettingsFormat stored = read();
        for (String problem : stored.problems()) {
            notices.accept(file + ": " + problem + ". The other lines are used");
        }
        return stored.settings();
    }

    void save(Map<String, String> changes) throws IOException {
        SettingsFormat stored = read();
        if (!stored.problems().isEmpty()) {
            StoredFile copy = DamagedFiles.freeName(file);
            file.copyAs(copy.name());
            notices.accept("The settings that could not be read are kept in " + copy);
        }
        file.write(out -> out.write(stored.with(changes)));
    }

    private SettingsFormat read() throws IOException {
        return new SettingsFormat(file.toString(), file.exists() ? file.text() : "", login);
    }
}
