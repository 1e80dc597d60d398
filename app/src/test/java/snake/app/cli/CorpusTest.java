package snake.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import snake.app.game.Match;
import snake.app.game.Options;
import snake.app.game.Replay;
import snake.app.game.SavedGame;
import snake.app.store.Disk;
import snake.app.store.Folders;
import snake.app.store.ReplayReader;
import snake.app.store.ReplayWriter;
import snake.app.terminal.PlainFrontEnd;

/** Games as release 1.0.0 recorded them, beside what it said of each. The corpus is never edited. */
class CorpusTest {
    private static final Path CORPUS = Path.of("src/test/resources/corpus");

    @TempDir
    Path home;

    private Disk disk() {
        return new Disk(new Folders(home, home, home), "player");
    }

    private static List<Path> games(String folder) throws IOException {
        try (Stream<Path> files = Files.list(CORPUS.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> replays() throws IOException {
        return games("replays");
    }

    static List<Path> saved() throws IOException {
        return games("saved");
    }

    static List<String> tables() throws IOException {
        return Files.readAllLines(CORPUS.resolve("tables.tsv"));
    }

    private static String expected(Path game) throws IOException {
        return Files.readString(Path.of(game.toString().replace(".json", ".txt")));
    }

    @ParameterizedTest
    @MethodSource("replays")
    void aReplayEndsAsItDidAndIsWrittenAsItWas(Path file) throws IOException {
        Replay replay = ReplayReader.read(file);
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        new PlainFrontEnd(replay.at(Long.MAX_VALUE), new PrintStream(shown, true, UTF_8), System.err).print();
        assertThat(shown.toString(UTF_8)).isEqualTo(expected(file));

        ReplayWriter.write(home.resolve("again.json"), replay);
        assertThat(home.resolve("again.json")).hasSameBinaryContentAs(file);
    }

    @ParameterizedTest
    @MethodSource("saved")
    void aSavedGameGoesOnWithItsOptions(Path file) throws IOException {
        Files.copy(file, Files.createDirectory(home.resolve("saved")).resolve("1.json"));
        SavedGame saved = disk().savedGame("1");
        Match match = Match.resume(saved);

        assertThat("%smove %d, %s, %s, %s, rounds %s\n%s\n"
                        .formatted(
                                match.game(),
                                match.game().turn(),
                                match.speed(),
                                match.isRanked() ? "ranked" : "not ranked",
                                match.seats().get(0).isPerson() ? "person" : "pilot",
                                match.rounds(),
                                match.setup().command(match.seed())))
                .isEqualTo(expected(file));
    }

    /** The name holds a hash of the level's notation, so a change to that would orphan the scores. */
    @ParameterizedTest
    @MethodSource("tables")
    void aScoreTableKeepsItsFolder(String line) throws IOException {
        String[] columns = line.split("\t", -1);
        String[] flags = columns[1].replace("yard.txt", CORPUS + "/yard.txt").split(" ", -1);
        Options options =
                CommandLine.populateCommand(new PlayCommand(disk()), flags).options();
        disk().rank(new Match(options.resolve()), "player");

        assertThat(home.resolve("scores").resolve(columns[0])).isNotEmptyDirectory();
    }
}
