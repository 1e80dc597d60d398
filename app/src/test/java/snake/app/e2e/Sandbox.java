package snake.app.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Runs the launcher and other programs in an empty folder with an empty home. */
public record Sandbox(Path home) {
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    public static final String SNAKE = ROOT.resolve("snake").toString();
    public static final String JAR = ROOT.resolve("app/target/snake.jar").toString();
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final int PATIENCE_SECONDS = 60;

    public record Result(int status, String out, String err) {}

    /** Skips the test where a program is missing, except under CI, where that is a failure. */
    public static void require(String program) {
        require(find(program).isPresent(), program);
    }

    public static Optional<Path> find(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    public static void require(boolean found, String what) {
        assertThat(found || System.getenv("CI") == null)
                .as("%s is installed", what)
                .isTrue();
        assumeTrue(found, what + " is not installed");
    }

    /** Polls until the value passes the test, and returns it. */
    public static <T> T await(Callable<T> value, Predicate<T> test) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        T now = value.call();
        while (!test.test(now)) {
            assertThat(System.nanoTime()).as("still waiting, at:%n%s", now).isLessThan(deadline);
            Thread.sleep(20);
            now = value.call();
        }
        return now;
    }

    public ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "LC_ALL", "LC_CTYPE", "TMUX"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("LANG", "C.UTF-8");
        environment.put("HOME", home.toString());
        environment.put("XDG_CONFIG_HOME", home.resolve("config").toString());
        environment.put("XDG_DATA_HOME", home.resolve("data").toString());
        environment.put("XDG_CACHE_HOME", home.resolve("cache").toString());
        return builder;
    }

    public Result run(String input, List<String> command) throws Exception {
        Path in = Files.writeString(Files.createTempFile(home, "in", ""), input);
        Path out = Files.createTempFile(home, "out", "");
        Path err = Files.createTempFile(home, "err", "");
        Process process = builder(command)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(180, TimeUnit.SECONDS))
                    .as("%s ends", command)
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    /** Runs a shell line in which {@code snake} is the launcher. */
    public Result shell(String line) throws Exception {
        return run("", List.of("sh", "-c", "snake() { '" + SNAKE + "' \"$@\"; }; " + line));
    }

    /** Waits for a program to end. */
    public static int status(Process process) throws InterruptedException {
        try {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                    .as("%s ends", process.info())
                    .isTrue();
            return process.exitValue();
        } finally {
            process.destroyForcibly();
        }
    }

    /** Waits for the first line that a program prints. One that prints none is ended. */
    public static String firstLine(Process process) {
        return CompletableFuture.supplyAsync(
                        () -> process.inputReader(UTF_8).lines().findFirst().orElseThrow())
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .whenComplete((line, failure) -> {
                    if (failure != null) {
                        process.destroyForcibly();
                    }
                })
                .join();
    }
}
