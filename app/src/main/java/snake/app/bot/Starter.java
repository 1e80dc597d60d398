package snake.app.bot;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import snake.app.game.Text;

/** The bots that {@code snake bot new} writes. */
public enum Starter {
    C("bot.c", "cc -O2 -o bot bot.c", "cmd:./bot"),
    PYTHON("bot.py", "", "cmd:python3 bot.py"),
    JAVA("MyBot.java", "", "MyBot.java"),
    JAVASCRIPT("bot.js", "", "cmd:node bot.js");

    private final String file;
    private final String build;
    private final String pilot;

    Starter(String file, String build, String pilot) {
        this.file = file;
        this.build = build;
        this.pilot = pilot;
    }

    /** Writes it in the current folder, and returns what to tell its new owner. */
    public List<String> write() throws IOException {
        try (InputStream template = requireNonNull(Starter.class.getResourceAsStream("/bots/" + file))) {
            Files.copy(template, Path.of(file));
        } catch (FileAlreadyExistsException exists) {
            throw new IOException(file + " already exists; move it, or run this in another folder", exists);
        } catch (FileSystemException unwritable) {
            throw new IOException("cannot write " + file + " in this folder", unwritable);
        }
        List<String> lines = new ArrayList<>(List.of("Wrote " + file + ". It already plays."));
        if (!build.isEmpty()) {
            lines.addAll(List.of("Build it:", "  " + build));
        }
        String chosen = " --pilot " + Text.command(List.of(pilot));
        lines.addAll(List.of(
                "Watch it:",
                "  " + Text.program() + " play --size 15x15" + chosen,
                "Measure it against the baseline:",
                "  " + Text.program() + " bench --size 10x10 --pilot greedy" + chosen));
        return lines;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
