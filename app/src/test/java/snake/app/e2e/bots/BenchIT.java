package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;
import snake.app.e2e.Tmux;
import snake.app.image.Pixels;

class BenchIT {
    private Sandbox sandbox;

    @BeforeEach
    void open(@TempDir Path home) {
        sandbox = new Sandbox(home);
    }

    @Test
    void theTableComparesPilotsAndItsCommandsShowTheWorstGames() throws Exception {
        Sandbox.Result result = sandbox.shell("snake bench --size 8x8 --games 20 --pilot planner --pilot cycle greedy");
        assertThat(result.err()).isEmpty();
        assertThat(result.out())
                .containsPattern("\nplanner +20 +64.0")
                .contains("cycle less planner", "more than chance");
        List<String> commands = result.out()
                .lines()
                .filter(line -> line.startsWith("  " + Sandbox.SNAKE))
                .toList();
        assertThat(commands).hasSize(3);
        assertThat(sandbox.shell(commands.get(0)).out()).endsWith("You win!\n");
        assertThat(sandbox.shell(commands.get(2) + " --verify").out()).startsWith("valid");
    }

    @Test
    void aFolderOfLossesIsARegressionSuite() throws Exception {
        sandbox.shell("snake bench --size 6x6 --games 2 --seed 9 --pilot greedy cycle --replays old;"
                + " echo notes > old/README; echo x > old/.DS_Store");
        Sandbox.Result same = sandbox.shell("snake bench --from old --pilot greedy");
        assertThat(same.status()).isZero();
        assertThat(same.out())
                .startsWith("greedy survives 0 of 2 positions.")
                .containsPattern("seed-9.json .* DIES: .*\n1-greedy-seed-10.json .* DIES: ")
                .contains("Skipped 3 files");
        String command = same.out().lines().reduce((earlier, later) -> later).orElseThrow();
        assertThat(sandbox.shell(command + " --verify").out()).startsWith("valid");

        String mended = "snake bench --from old:0 --pilot cycle --json";
        assertThat(sandbox.shell(mended).out()).containsPattern("\"allSurvived\": ?true");
        Sandbox.Result damaged = sandbox.shell("echo '{' > old/cut.json; " + mended);
        assertThat(damaged.status()).isEqualTo(1);
        assertThat(damaged.err()).contains("cut.json");
        assertThat(damaged.out()).containsPattern("\"allSurvived\": ?false").containsPattern("\"survived\": ?2");
    }

    @Test
    void jsonReplaysAndAPlot() throws Exception {
        String json = sandbox.shell(
                        "snake bench --size 4x4 --games 3 --seed 7 --pilot cycle --json --replays r --plot p.png")
                .out();
        assertThat(json)
                .startsWith(
                        "{\"mode\":\"fill\",\"width\":4,\"height\":4,\"games\":3,\"seed\":7,\"pilots\":[{\"name\":\"cycle\",\"wins\":3,")
                .contains("\"meanLength\":16.0", "\"outcomes\":{\"won\":3}");
        assertThat(sandbox.shell("for f in r/*; do snake replay --verify $f; done")
                        .out())
                .hasLineCount(3)
                .contains("won");
        assertThat(Pixels.count(ImageIO.read(sandbox.home().resolve("p.png").toFile()), new Color(0x0072B2)))
                .isGreaterThan(500);
    }

    @Test
    void aMillionShortGamesFitInLittleMemory() throws Exception {
        String bench = " bench --size 3x3 --games 1000000 --pilot greedy --json";
        assertThat(sandbox.shell(Sandbox.JAVA + " -Xmx128m -jar " + Sandbox.JAR + bench)
                        .out())
                .contains("\"games\":1000000");
    }

    @Test
    void aTerminalShowsProgressAndControlCPrintsWhatHasFinished() throws Exception {
        Tmux tmux = new Tmux(sandbox);
        try {
            tmux.enter("$S bench --size 10x10 --games 999999 --pilot planner; echo status $?")
                    .await(" left");
            assertThat(tmux.keys("C-c").await("status 130")).contains("stopped after", "moves to win", "Worst game");
        } finally {
            tmux.close();
        }
    }

    @Test
    void aFullDiskStillLeavesTheTable() throws Exception {
        Sandbox.require(Files.exists(Path.of("/dev/full")), "/dev/full");
        sandbox.shell("mkdir r; ln -s /dev/full r/1-cycle-seed-2.json; ln -s /dev/full p.svg");
        for (String output : List.of("--replays r", "--plot p.svg")) {
            Sandbox.Result result = sandbox.shell("snake bench --size 4x4 --games 5 --pilot cycle " + output);
            assertThat(result.status()).isOne();
            assertThat(result.out()).containsPattern("\ncycle +5 ");
            assertThat(result.err()).contains("could not save").hasLineCount(1);
        }
    }

    @Test
    void someoneWhoRunsTheJarIsToldToRunTheJar() throws Exception {
        assertThat(sandbox.shell(Sandbox.JAVA + " -jar " + Sandbox.JAR + " bench --size 4x4 --games 1 --pilot cycle")
                        .out())
                .contains("  java -jar " + Sandbox.JAR + " play ");
    }
}
