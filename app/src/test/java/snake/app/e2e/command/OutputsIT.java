package snake.app.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.app.e2e.Sandbox;

/** Results arrive where they were sent or the command fails, and they never replace what it reads. */
class OutputsIT {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yard.txt                   | snake play --level yard.txt --record yard.txt
            yard.txt                   | ln yard.txt hard; snake play --level yard.txt --record hard
            data/snake/levels/yard.txt | ln -s data/snake/levels d; snake play --level yard --record d/yard.txt
            yard.txt                   | snake play --record yard.txt < yard.txt
            yard.txt                   | snake play --versus 'cmd:sh yard.txt' --record ./yard.txt
            yard.txt                   | ln -s yard.txt a.svg; snake bench --level yard.txt --pilot greedy --plot a.svg
            wall.json                  | snake replay wall.json --gif ../*/wall.json
            data/snake/last/wall.json  | snake replay --gif data/snake/last/wall.json
            """)
    void anOutputThatIsAnInputIsRefused(String input, String line) throws Exception {
        Path corpus = Sandbox.ROOT.resolve("game/src/test/resources/corpus");
        Path folder = Files.createDirectory(home.resolve("work"));
        Path original = corpus.resolve(input.endsWith("txt") ? "yard.txt" : "replays/wall.json");
        Path file = folder.resolve(input);
        Files.createDirectories(file.getParent());
        Files.copy(original, file);

        Sandbox.Result result = new Sandbox(folder).shell(line);

        assertThat(result.err()).contains("will not write", "this command reads it");
        assertThat(result.status()).isEqualTo(2);
        assertThat(file).hasSameBinaryContentAs(original);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scores --json",
                "--help",
                "levels --json",
                "play --mode smart",
                "bench --pilot greedy --games 2 --csv"
            })
    void aFailedWriteIsStatusOneAndAClosedPipeIsQuiet(String command) throws Exception {
        Sandbox.require(Files.exists(Path.of("/dev/full")), "/dev/full");
        Sandbox sandbox = new Sandbox(home);

        Sandbox.Result full = sandbox.shell("snake " + command + " >/dev/full");
        assertThat(full.status()).isEqualTo(1);
        assertThat(full.err()).contains("could not write to standard output: No space left");

        // The pipe's only reader has gone before the command starts.
        Sandbox.Result closed = sandbox.shell("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; snake " + command + " >&4");
        assertThat(closed.status()).isZero();
        assertThat(closed.err()).isEmpty();
    }
}
