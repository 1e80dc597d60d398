package snake.app.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snake.app.cli.command.ReleasedReplay;
import snake.app.e2e.Sandbox;

/** The commands that recorded the corpus with release 1.0.0 still record it, byte for byte but for the causes. */
class CorpusIT {
    private static final Path CORPUS = Sandbox.ROOT.resolve("game/src/test/resources/corpus");

    static List<String> commands() throws IOException {
        return Files.readAllLines(CORPUS.resolve("commands.tsv"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandPlaysTheSameGame(String line, @TempDir Path home) throws Exception {
        String[] columns = line.split("\t", -1);
        Files.copy(CORPUS.resolve("yard.txt"), home.resolve("yard.txt"));
        Files.writeString(
                Files.createDirectories(home.resolve("config/snake")).resolve("settings.txt"), "name: player");

        new Sandbox(home).shell("echo " + columns[1] + " | snake play " + columns[2] + " --record game.json");

        assertThat(ReleasedReplay.withoutCauses(Files.readString(home.resolve("game.json"))))
                .isEqualTo(Files.readString(CORPUS.resolve("replays/" + columns[0] + ".json")));
    }
}
