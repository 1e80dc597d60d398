package snake.gym;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the Python package's own checks, with the tools on the PATH. Without them it is skipped, unless under CI. */
class PythonIT {
    private static final String PROBE = "import gymnasium, hatchling, jpype, mypy, pip, pytest";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ruff format --check --config pyproject.toml . ../benchmarks",
                "ruff check --config pyproject.toml . ../benchmarks",
                "python3 -m mypy",
                "python3 -m pytest -q"
            })
    void passes(String command) throws Exception {
        assumeTrue(System.getenv("CI") != null || hasTools(), "the tools that docs/python.md lists are not installed");
        int status = run(command.split(" "));
        String output = Files.readString(folder.resolve("output"));
        System.out.println(output);
        assertThat(status).as(output).isZero();
    }

    private boolean hasTools() throws InterruptedException {
        try {
            return run("python3", "-c", PROBE) == 0 && run("ruff", "--version") == 0 && run("git", "--version") == 0;
        } catch (IOException missing) {
            return false;
        }
    }

    private int run(String... command) throws IOException, InterruptedException {
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start()
                .waitFor();
    }
}
