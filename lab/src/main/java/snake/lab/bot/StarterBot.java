package snake.lab.bot;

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
import snake.lab.command.Commands;
import snake.lab.command.Platform;

/** The bots that {@code snake bot new} writes. */
public enum StarterBot {
    C("bot.c"),
    PYTHON("bot.py"),
    JAVA("MyBot.java"),
    JAVASCRIPT("bot.js");

    private final String file;

    StarterBot(String file) {
        this.file = file;
    }

    /** Writes it in the current folder, and returns what to tell its new owner. */
    public List<String> write() throws IOException {
        try (InputStream template = requireNonNull(StarterBot.class.getResourceAsStream("/bots/" + file))) {
            Files.copy(template, Path.of(file));
        } catch (FileAlreadyExistsException exists) {
            throw new IOException(file + " already exists; move it, or run this in another folder", exists);
        } catch (FileSystemException unwritable) {
            throw new IOException("cannot write " + file + " in this folder", unwritable);
        }
        return advice(Platform.CURRENT, Commands.program());
    }

    List<String> advice(Platform platform, String program) {
        boolean windows = platform == Platform.WINDOWS;
        List<String> lines = new ArrayList<>(List.of("Wrote " + file + ". It already plays."));
        if (this == C) {
            lines.addAll(List.of("Build it:", windows ? "  gcc -O2 -o bot.exe bot.c" : "  cc -O2 -o bot bot.c"));
        }
        String pilot = switch (this) {
            case C -> windows ? "cmd:.\\bot.exe" : "cmd:./bot";
            case PYTHON -> platform.pythonBot();
            case JAVA -> file;
            case JAVASCRIPT -> "cmd:node " + file;
        };
        String chosen = " --pilot " + platform.command(List.of(pilot));
        lines.addAll(List.of(
                "Watch it:",
                "  " + program + " play --size 15x15" + chosen,
                "Measure it against the baseline:",
                "  " + program + " bench --size 10x10 --pilot greedy" + chosen));
        return lines;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
