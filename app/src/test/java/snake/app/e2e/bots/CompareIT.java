package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;
import snake.app.e2e.Tmux;

class CompareIT {
    private Sandbox sandbox;

    @BeforeEach
    void open(@TempDir Path home) {
        sandbox = new Sandbox(home);
    }

    @Test
    void theStatusGivesTheVerdictAndTheCommandOpensALostGame() throws Exception {
        Sandbox.Result weaker = sandbox.shell("snake compare greedy normal --size 8x8");
        assertThat(weaker.status()).isEqualTo(3);
        assertThat(weaker.out()).startsWith("greedy is not better than normal: it is weaker.\n");
        String command = weaker.out().lines().reduce((earlier, last) -> last).orElseThrow();
        assertThat(sandbox.shell(command + " --verify").out()).startsWith("valid");

        Sandbox.Result brief = sandbox.shell("snake compare greedy normal --size 8x8 --games 2 --json --replays r");
        assertThat(brief.status()).isEqualTo(4);
        assertThat(brief.out()).startsWith("{\"verdict\":\"undecided\",\"games\":2,");
        assertThat(sandbox.home().resolve("r").toFile().list())
                .containsExactlyInAnyOrder("new-first-seed-1.json", "old-first-seed-1.json");
    }

    @Test
    void itSaysWhenFaultsDecided() throws Exception {
        Files.writeString(sandbox.home().resolve("quit.sh"), "echo giving up >&2; exit 1\n");
        Sandbox.Result result = sandbox.shell("snake compare normal 'cmd:sh quit.sh' --size 8x8 --elo 200");
        assertThat(result.status()).isZero();
        assertThat(result.out()).startsWith("normal is better than cmd:sh quit.sh.\nFaults decided this");
        assertThat(result.err()).containsOnlyOnce("bot-error");

        Sandbox.Result rival =
                sandbox.shell("snake compare normal easy --versus 'cmd:sh quit.sh' --size 11x11 --games 4");
        assertThat(rival.err()).containsOnlyOnce("seed 1: cmd:sh quit.sh: ");
        assertThat(rival.out()).doesNotContain("fault");
    }

    @Test
    void aTerminalShowsTheScoreAndControlCReportsWhatThereIs() throws Exception {
        Tmux tmux = new Tmux(sandbox);
        try {
            // Two copies need a thousand seeds to rule out 1 Elo, and each of these games takes hunter's whole time.
            tmux.enter("$S compare hunter hunter --size 8x8 --think 50 --elo 1; echo status $?")
                    .await("] better");
            assertThat(tmux.keys("C-c").await("status 130")).contains("stopped after", "It is undecided");
        } finally {
            tmux.close();
        }
    }
}
