package snake.lab.command;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.List;
import java.util.Properties;

/** How commands are written on a kind of system. */
public enum Platform {
    POSIX("python3"),
    WINDOWS("python");

    public static final Platform CURRENT = File.separatorChar == '\\' ? WINDOWS : POSIX;

    private final String python;

    Platform(String python) {
        this.python = python;
    }

    /** A command as a pilot, as it is typed, for messages. */
    public String exampleBot() {
        return quote("cmd:" + python + " bot.py");
    }

    /** Joins words into a command that reaches the program as the same words. */
    public String command(List<String> words) {
        return words.stream().map(this::quote).collect(joining(" "));
    }

    private String quote(String word) {
        if (this == POSIX) {
            return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
        }
        // Double quotes suit both cmd.exe and PowerShell. Backslashes are escapes only just before one.
        return word.matches("[\\w+:./\\\\-]+")
                ? word
                : '"' + word.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceAll("(\\\\+)\\z", "$1$1") + '"';
    }

    /** The command that starts the game, going by the system properties of a running one. */
    public String program(Properties system) {
        String launcher = system.getProperty("snake.command", system.getProperty("jpackage.app-path", ""));
        if (!launcher.isEmpty()) {
            return quote(launcher);
        }
        String classPath = system.getProperty("java.class.path", "");
        boolean isOneJar = classPath.endsWith(".jar") && !classPath.contains(this == WINDOWS ? ";" : ":");
        return isOneJar ? command(List.of("java", "-jar", classPath)) : "snake";
    }
}
