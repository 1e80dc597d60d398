package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.app.e2e.Sandbox;

/** {@code --think} on the command line. */
class ThinkIT {
    private Sandbox sandbox;

    @BeforeEach
    void open(@TempDir Path home) {
        sandbox = new Sandbox(home);
    }

    @Test
    void aTimedWinOpensAsAReplayAndAnotherPilotsIsPlayedAgain() throws Exception {
        String out = sandbox.shell("snake bench --size 8x8 --games 1 --think 3 --pilot hunter planner --versus greedy")
                .out();
        List<String> commands = out.lines()
                .filter(line -> line.startsWith("  " + Sandbox.SNAKE))
                .toList();
        assertThat(commands).hasSize(2);
        assertThat(commands.get(0)).contains(" replay ");
        assertThat(sandbox.shell(commands.get(0) + " --verify").out()).startsWith("valid");
        assertThat(commands.get(1)).contains(" play ").doesNotContain("--think");
    }

    @Test
    void itIsOneOfATournamentsTerms() throws Exception {
        String cup = "snake tournament hard greedy --size 8x8 --games 2 --out cup";
        assertThat(sandbox.shell(cup + " --think 2").status()).isZero();
        assertThat(sandbox.home().resolve("cup/index.html")).content().contains("--think 2");
        assertThat(sandbox.shell(cup).err()).contains("a different tournament, with --think 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play --versus easy", "bench --pilot hunter", "tournament easy greedy --out cup"})
    void eachCommandRefusesTimeThatNobodyWouldUse(String words) throws Exception {
        Sandbox.Result result = sandbox.shell("snake " + words + " --think 5");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("--think gives time to hunter and hard");
    }
}
