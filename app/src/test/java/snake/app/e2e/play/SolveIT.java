package snake.app.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.app.e2e.Sandbox;

class SolveIT {
    private Sandbox sandbox;

    @BeforeEach
    void writeStages(@TempDir Path home) throws IOException {
        sandbox = new Sandbox(home);
        String header = "goal: order\nsilver: 9\ngold: 3\n";
        Files.writeString(home.resolve("won.txt"), header + "XH.1\n...2");
        Files.writeString(home.resolve("hard.txt"), header + "XH..1\n....2");
        Files.writeString(home.resolve("lost.txt"), header + "XH21\n####");
        Files.writeString(home.resolve("poison.txt"), header + "twists: poison\nXH.1\n...2");
    }

    @Test
    void printsTheBestOrThatThereIsNoneAndRefusesAStageWithChance() throws Exception {
        Sandbox.Result result = sandbox.shell("snake levels check --solve poison.txt hard.txt lost.txt");
        assertThat(result.out())
                .containsSubsequence(
                        "hard.txt",
                        "warning: gold asks for 3 moves, but the best is 4",
                        "best: 4 moves",
                        "solution: right 3, down",
                        "lost.txt",
                        "no solution");
        assertThat(result.err()).contains("poison.txt: the solver needs");
        assertThat(result.status()).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "goal: length 4, XH.$, true",
        "goal: length 4/twists: flip, XH.$, false",
        "goal: length 4/twists: zen, XH.$, false",
        "goal: order, XH12, false"
    })
    void warnsOfADeadEndOnlyWhereItIsATrap(String header, String row, boolean warns, @TempDir Path folder)
            throws Exception {
        Files.writeString(
                folder.resolve("1.txt"), ("silver: 9/gold: 9/" + header + "/" + row + "/...#").replace('/', '\n'));
        Sandbox.Result result = new Sandbox(folder).shell("snake levels check 1.txt");
        assertThat(result.status()).isZero();
        assertThat(result.out().contains("dead ends")).as(result.out()).isEqualTo(warns);
    }

    @Test
    void printsThemAsJson() throws Exception {
        Sandbox.Result result = sandbox.shell("snake levels check --solve --json won.txt lost.txt");
        assertThat(result.out())
                .containsSubsequence(
                        "\"warnings\":[],\"solver\":\"solved\",\"best\":3,\"solution\":[\"right\",\"right\",\"down\"]}",
                        "\"solver\":\"no solution\",\"best\":null,\"solution\":null}");
        assertThat(result.status()).isZero();
    }
}
