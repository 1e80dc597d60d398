package snake.app.gamepad;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import snake.game.scene.Action;
import snake.game.scene.Command;
import snake.game.text.Text;

/**
 * Runs SDL in a process of its own, which passes on a line for each command. On macOS, SDL and AWT each want the main
 * thread, and a crash in native code cannot be caught.
 */
public final class PadProcess {
    private PadProcess() {}

    public static void main(String[] arguments) {
        Thread watcher = new Thread(PadProcess::endWithTheGame);
        watcher.setDaemon(true);
        watcher.start();
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        Gamepads.listen(command -> out.println(encode(command)));
    }

    /** The game never writes to us, so our input ends only when it does. */
    private static void endWithTheGame() {
        try {
            System.in.readAllBytes();
        } catch (IOException ended) {
            // That is an end too.
        }
        System.exit(0);
    }

    static void listen(List<String> javaOptions, Consumer<Command> commands) {
        List<String> java = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        java.addAll(javaOptions);
        java.addAll(List.of("-cp", System.getProperty("java.class.path"), PadProcess.class.getName()));
        try {
            Process process = new ProcessBuilder(java)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (BufferedReader lines = process.inputReader(UTF_8)) {
                lines.lines().forEach(line -> decode(line).ifPresent(commands));
            }
            if (process.waitFor() != 0) {
                throw new IOException("its process ended with status " + process.exitValue());
            }
        } catch (IOException | UncheckedIOException | InterruptedException failure) {
            commands.accept(Gamepads.off(failure));
        }
    }

    static String encode(Command command) {
        if (command instanceof Command.Pad pad) {
            return "pad " + pad.number() + " " + pad.action().name();
        }
        if (command instanceof Command.Release) {
            return "released";
        }
        return command instanceof Command.PadStatus status ? "status " + Text.printable(status.text()) : "unplugged";
    }

    /** A JVM that crashes writes its report among our lines. */
    static Optional<Command> decode(String line) {
        String[] words = line.split(" ", -1);
        return switch (words[0]) {
            case "pad" -> Optional.of(new Command.Pad(Integer.parseInt(words[1]), Action.valueOf(words[2])));
            case "status" -> Optional.of(new Command.PadStatus(line.substring("status ".length())));
            case "released" -> Optional.of(new Command.Release(null));
            case "unplugged" -> Optional.of(new Command.ForcePause());
            default -> Optional.empty();
        };
    }
}
