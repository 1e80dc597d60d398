package snake.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import snake.game.settings.Settings;

/** The settings, in a file that a person may have edited. A change touches only its own lines. */
record SettingsFile(Path file, String login, Consumer<String> notices) {
    private static final int MAX_NAMED = 3;

    /** The settings that could be read, the lines that gave them, and what was wrong with the others. */
    private record Reading(Settings settings, List<String> lines, List<String> problems) {}

    Settings load() throws IOException {
        Reading reading = read();
        for (String problem : reading.problems()) {
            notices.accept(file + ": " + problem + ". The other lines are used");
        }
        return reading.settings();
    }

    void save(Map<String, String> changes) throws IOException {
        Reading reading = read();
        List<String> lines = reading.lines();
        if (!reading.problems().isEmpty()) {
            notices.accept("The settings that could not be read are kept in " + SafeFiles.copyAside(file));
        }
        if (lines.isEmpty()) {
            lines.addAll(List.of("# Snake's settings. Edit them here or in the menu.", "format: 1"));
            reading.settings().values().forEach((key, value) -> put(lines, key, value));
        }
        changes.forEach((key, value) -> put(lines, key, value));
        TextFile.write(file, lines);
    }

    private static void put(List<String> lines, String key, String value) {
        int at = lines.stream().map(SettingsFile::keyOf).toList().lastIndexOf(key);
        if (Settings.needsNoLine(key, value)) {
            lines.removeIf(line -> keyOf(line).equals(key));
        } else if (at < 0) {
            lines.add(new Field(key, value).toString());
        } else {
            lines.set(at, new Field(key, value).toString());
        }
    }

    private static String keyOf(String line) {
        Field field = Field.parse(line);
        return field == null ? "" : field.key();
    }

    private Reading read() throws IOException {
        Reading reading = new Reading(new Settings(login), new ArrayList<>(), new ArrayList<>());
        if (!Files.exists(file)) {
            return reading;
        }
        Iterator<String> lines = TextFile.read(file).lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            String problem = Field.isBlankOrComment(line) ? null : apply(Field.parse(line), reading.settings());
            if (problem == null) {
                reading.lines().add(line);
            } else if (reading.problems().size() < MAX_NAMED) {
                reading.problems().add("line " + number + ": " + problem);
            }
        }
        return reading;
    }

    /** Returns what is wrong with the field, if anything. */
    private @Nullable String apply(@Nullable Field field, Settings settings) throws BadFile {
        if (field == null) {
            return "not of the form 'key: value'";
        }
        try {
            if (field.key().equals("format")) {
                FileFormat.SETTINGS.check(file, field.value());
            } else {
                settings.set(field.key(), field.value());
            }
            return null;
        } catch (IllegalArgumentException refusal) {
            return refusal.getMessage();
        } catch (BadFile format) {
            if (format.isNewer()) {
                throw format;
            }
            return "the format must be 1";
        }
    }
}
