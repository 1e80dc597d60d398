package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.app.e2e.Sandbox;

/** Both sides of Battlesnake's API, through the command line. */
class ServeIT {
    private Sandbox sandbox;

    @BeforeEach
    void open(@TempDir Path home) {
        sandbox = new Sandbox(home);
    }

    private Sandbox.Result snake(String words) throws Exception {
        List<String> command = new ArrayList<>(List.of(Sandbox.SNAKE));
        command.addAll(List.of(words.split(" ", -1)));
        return sandbox.run("", command);
    }

    private void folder(String name, String run) throws IOException {
        Files.writeString(
                Files.createDirectories(sandbox.home().resolve("class/" + name)).resolve("bot.txt"),
                "run: " + run + "\nurl: http://127.0.0.1:$PORT\n");
    }

    @Test
    void aServedProgramPlaysInABenchAGameAndACheck() throws Exception {
        snake("bot new python");
        Process server = sandbox.builder(List.of(Sandbox.SNAKE, "serve", "--pilot", "bot.py", "--port", "0"))
                .start();
        try {
            String url = Sandbox.firstLine(server);
            assertThat(url).matches("http://127\\.0\\.0\\.1:\\d+");
            JsonObject bench = JsonParser.parseString(
                            snake("bench --games 2 --timeout 20000 --json --pilot " + url + " bot.py")
                                    .out())
                    .getAsJsonObject();
            assertThat(bench.get("mode").getAsString()).isEqualTo("battlesnake");
            JsonObject answers = bench.getAsJsonArray("servers").get(0).getAsJsonObject();
            assertThat(answers.get("late").getAsInt() + answers.get("wrong").getAsInt())
                    .isZero();
            assertThat(bench.getAsJsonArray("pilots"))
                    .hasSize(2)
                    .allSatisfy(pilot -> assertThat(pilot.getAsJsonObject().get("totalMoves"))
                            .isEqualTo(answers.get("moves")));
            assertThat(snake("play --seed 1 --versus greedy --pilot " + url).err())
                    .contains("median ms", url);
            assertThat(snake("bot check --timeout 20000 " + url).out()).contains("0 late, 0 wrong", "can play.");
            assertThat(snake("bench --mode classic --pilot " + url).err()).contains("plays only --mode battlesnake");
        } finally {
            server.destroy();
            Sandbox.status(server);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "serve --pilot hard, false",
        "play --versus hard, true",
        "play --versus hard --think 50, false",
        "bench --pilot http://a hard, false",
        "bench --pilot http://a --versus=hard, false",
        "bench --games 9 --pilot http://a --versus=https://b, true"
    })
    void theLauncherKeepsTheFullCompilerWhereverAPilotThinksInJava(String words, boolean quick) throws Exception {
        String launch = ". '" + Sandbox.ROOT.resolve("packaging/java.sh") + "'; java=echo; run_game snake " + words;
        String started = sandbox.run("", List.of("sh", "-c", launch)).out();
        assertThat(started).contains(words);
        assertThat(started.contains("TieredStopAtLevel")).isEqualTo(quick);
    }

    @Test
    void aTournamentStartsEachFoldersServerOnAPortOfItsOwnAndKeepsItsFigures() throws Exception {
        folder("ada", "'" + Sandbox.SNAKE + "' serve --pilot greedy --port $PORT");
        folder("bob", "sh -c 'exec \"$0\" serve --pilot easy --port $(printenv PORT)' '" + Sandbox.SNAKE + "'");
        folder("cy", "sh -c 'echo no module >&2; exit 4'");
        String command = "tournament class --games 2 --seed 1 --timeout 20000 --out cup";
        Sandbox.Result first = snake(command);
        assertThat(first.err()).contains("cy cannot start", "exited with status 4", "no module");
        assertThat(first.out())
                .contains("battlesnake")
                .containsPattern("(?m)^ada +[\\d,]+ +0 +0 ")
                .containsPattern("(?m)^bob +[\\d,]+ +0 +0 ");
        assertThat(snake("tournament --merge cup --out all").out())
                .isEqualTo(first.out().replace("cup/", "all/"));
    }
}
