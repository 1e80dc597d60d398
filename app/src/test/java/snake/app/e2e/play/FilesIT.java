package snake.app.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.app.e2e.Sandbox;
import snake.app.e2e.Tmux;
import snake.app.image.Pixels;
import snake.game.match.Match;
import snake.game.setup.Mode;
import snake.game.setup.Options;
import snake.game.storage.Levels;
import snake.store.DiskFile;
import snake.store.ReplayFiles;

class FilesIT {
    private Sandbox sandbox;
    private Path home;
    private Tmux tmux;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        sandbox = new Sandbox(home);
    }

    @AfterEach
    void close() throws Exception {
        if (tmux != null) {
            tmux.close();
        }
    }

    @Test
    void eightGamesThatEndAtOnceAllGetTheirScore() throws Exception {
        tmux = new Tmux(sandbox);
        tmux.tmux("resize-window", "-x", "80", "-y", "120");
        for (int i = 1; i < 8; i++) {
            tmux.tmux("split-window", "env", "S=" + Sandbox.SNAKE, "sh", ";", "select-layout", "even-vertical");
        }
        tmux.tmux("set-option", "-w", "synchronize-panes", "on");
        tmux.enter("$S play --mode beans --seed 1");
        awaitInEveryPane("Score 0");
        tmux.keys("dddsssaaaa");
        awaitInEveryPane("Game over");
        assertThat(sandbox.shell("snake scores --json").out().split("\"score\":1,"))
                .hasSize(9);
        tmux.keys("q");
    }

    private void awaitInEveryPane(String text) throws Exception {
        for (int i = 0; i < 8; i++) {
            String pane = "." + i;
            Sandbox.await(() -> tmux.tmux("capture-pane", "-p", "-t", pane), screen -> screen.contains(text));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "C-c", "TERM"})
    void everyWayOutSavesAndRecordsTheGame(String end) throws Exception {
        tmux = new Tmux(sandbox);
        tmux.enter("$S play --mode beans --record r.json; echo left$((1+1))").await("Score 0");
        tmux.keys("dddsss").await("Score 1");
        if (end.equals("TERM")) {
            tmux.signal(end);
        } else {
            tmux.keys(end);
        }
        tmux.await("left2");
        assertThat(sandbox.shell("snake replay r.json --verify").out())
                .isEqualTo("valid: 6 moves, 2 foods, unfinished\n");
        tmux.enter("$S").await("> Continue");
        assertThat(tmux.keys("Enter").await("Paused")).contains("Score 1");
    }

    @Test
    void onAFullDiskTheGameEndsAndSaysThatItCouldNotSave() throws Exception {
        Sandbox.require(Files.exists(Path.of("/dev/full")), "/dev/full");
        Sandbox.Result result = sandbox.shell("snake play --mode smart --seed 1 --record /dev/full");
        assertThat(result.out()).contains("GAME OVER");
        assertThat(result.err()).contains("could not save /dev/full: No space left");
        assertThat(result.status()).isOne();
    }

    @Test
    void escapeCodesInNamesShowAsText() throws Exception {
        Files.writeString(home.resolve("l.txt"), "name: \033[2Jlevel\nH$..\n....");
        Files.writeString(
                Files.createDirectories(home.resolve("config/snake")).resolve("settings.txt"), "name: \033[31mme");
        tmux = new Tmux(sandbox);
        tmux.enter("$S play --level l.txt").await("Score");
        tmux.keys("d").await("A new record");
        tmux.keys("C-c").await("ready>");
        tmux.enter("$S").await("> Play");
        assertThat(tmux.keys("w", "Enter", "Enter").await(" 1. ")).contains("\\x1b[2Jlevel", "\\x1b[31mme");
        assertThat(sandbox.shell("snake scores; snake scores --json; snake levels check l.txt")
                        .out())
                .contains("\\x1b[31mme", "l.txt: \\x1b[2Jlevel")
                .doesNotContain("\033");
    }

    @Test
    void aTamperedReplayFailsAndTheLastGameBecomesAGif() throws Exception {
        sandbox.shell(
                "snake play --mode smart --seed 1 --record r.json; sed 's/\"seed\":1/\"seed\":2/' r.json > bad.json");
        Sandbox.Result bad = sandbox.shell("snake replay --verify bad.json");
        assertThat(bad.status()).isOne();
        assertThat(bad.err()).contains("bad.json: food 1 appears at");
        assertThat(sandbox.shell("snake replay --gif a.gif")).isEqualTo(new Sandbox.Result(0, "", ""));
        javax.imageio.ImageReader reader =
                ImageIO.getImageReadersByFormatName("gif").next();
        try (javax.imageio.stream.ImageInputStream in =
                ImageIO.createImageInputStream(home.resolve("a.gif").toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true))
                    .isEqualTo(ReplayFiles.read(home.resolve("r.json")).turns() + 1);
            assertThat(Pixels.count(reader.read(0), new Color(0x45D67E))).isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"replay --verify big, 64 MB", "levels check big, 4 MB", "replay --verify /dev/zero, 64 MB"})
    void aFilePastItsLimitIsRefusedInLittleMemory(String arguments, String limit) throws Exception {
        try (java.io.RandomAccessFile big =
                new java.io.RandomAccessFile(home.resolve("big").toFile(), "rw")) {
            big.setLength(300 << 20);
        }
        Sandbox.Result result = sandbox.shell(Sandbox.JAVA + " -Xmx128m -jar " + Sandbox.JAR + " " + arguments);
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("the limit is " + limit);
    }

    @Test
    void allOfNsnakesLevelsOpenAndPlay() throws Exception {
        Path levels = Path.of("/usr/share/games/nsnake/levels");
        Sandbox.require(Files.isDirectory(levels), "nsnake");
        assertThat(sandbox.shell("snake levels check --json " + levels + "/*.nsnake")
                        .out())
                .hasLineCount(31);
        try (Stream<Path> files = Files.list(levels)) {
            for (Path file : files.toList()) {
                Options options = new Options(Mode.CLASSIC).withLevel(Levels.read(new DiskFile(file)));
                Match match = new Match(options.resolve(), 1);
                match.step();
                assertThat(match.game().isOver())
                        .as("%s is over after one move", file)
                        .isFalse();
            }
        }
    }
}
