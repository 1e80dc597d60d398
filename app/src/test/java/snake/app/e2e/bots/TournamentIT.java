package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.app.e2e.Sandbox;

class TournamentIT {
    /** It notes each start, and once ten games are over it waits for as long as there is a file named "hold". */
    private static final String BOT = """
            echo >>starts
            while [ -e hold ] && [ "$(wc -l <starts)" -gt 10 ]; do sleep 0.05; done
            while read -r word rest; do [ "$word" = go ] && echo up; done
            """;

    private Sandbox sandbox;

    @BeforeEach
    void open(@TempDir Path home) {
        sandbox = new Sandbox(home);
    }

    /** A script's background job ignores SIGINT, and so do all its children. A shell cannot undo that, but Perl can. */
    private static List<String> hearingInterrupts(List<String> command) {
        Sandbox.require("perl");
        return Stream.concat(Stream.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV"), command.stream())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"KILL", "INT"})
    void theSameCommandGoesOnWhereItStoppedWithTheSeedThatItDrew(String signal) throws Exception {
        Files.writeString(sandbox.home().resolve("bot.sh"), BOT);
        Path hold = Files.createFile(sandbox.home().resolve("hold"));
        Path starts = Files.createFile(sandbox.home().resolve("starts"));
        List<String> command = List.of(
                Sandbox.SNAKE,
                "tournament",
                "greedy",
                "cmd:sh bot.sh",
                "--games",
                "16",
                "--threads",
                "1",
                "--timeout",
                "60000",
                "--out",
                "cup",
                "--json");
        Process first = sandbox.builder(hearingInterrupts(command)).start();
        try {
            Sandbox.await(() -> Files.size(starts), size -> size == 11);
            assertThat(sandbox.run("", command).err()).contains("cup is in use");
            sandbox.shell("kill -" + signal + " " + first.pid());
            assertThat(Sandbox.status(first)).isEqualTo(signal.equals("INT") ? 130 : 137);
        } finally {
            first.destroyForcibly();
            Files.delete(hold);
        }
        Sandbox.Result resumed = sandbox.run("", command);
        assertThat(resumed.err()).isEqualTo("snake: 10 games kept from before, 6 to play\n");
        assertThat(starts).hasSize(17);
        JsonObject json = JsonParser.parseString(resumed.out()).getAsJsonObject();
        assertThat(json.get("seed").getAsBigInteger().bitLength()).isGreaterThan(32);
        JsonObject best = json.getAsJsonArray("entrants").get(0).getAsJsonObject();
        assertThat(best.keySet()).contains("name", "wins", "draws", "losses", "rating", "margin");
        assertThat(best.get("wins").getAsInt()).isGreaterThan(8);
    }

    @Test
    void partsUnderGnuParallelMergeToTheBytesOfOneRun() throws Exception {
        Sandbox.require("parallel");
        String tournament = " tournament greedy easy normal --games 6 --seed 81723 ";
        Sandbox.Result result = sandbox.shell(
                "snake" + tournament + "--out one && parallel '" + Sandbox.SNAKE + "'" + tournament
                        + "--part {}/3 --out part-{} ::: 1 2 3 && snake tournament --merge part-* --out all && diff -r one all");
        assertThat(result.status()).as("%s", result).isZero();
        assertThat(result.out()).contains("classic, 15x15, 3 bots, 6 games a pair; only 6 of 18 games");
        assertThat(Files.readAllLines(sandbox.home().resolve("all/games.csv")))
                .hasSize(19)
                .first()
                .asString()
                .startsWith("first,second,seed,result,");
        assertThat(sandbox.shell("snake tournament --merge part-1 --out some").status())
                .isEqualTo(1);
    }

    @Test
    void aLargerGameAgainstBaselinesGivesEachBotsShareInJson() throws Exception {
        Sandbox.Result result = sandbox.shell(
                "snake tournament normal --against easy greedy --snakes 3 --games 3 --seed 5 --out cup --json");
        JsonObject json = JsonParser.parseString(result.out()).getAsJsonObject();
        assertThat(json.get("snakes").getAsInt()).isEqualTo(3);
        assertThat(json.getAsJsonArray("entrants").asList())
                .map(JsonElement::getAsJsonObject)
                .filteredOn(bot -> !bot.get("baseline").getAsBoolean())
                .singleElement()
                .satisfies(bot -> {
                    assertThat(bot.getAsJsonObject("against").keySet()).containsExactly("easy", "greedy");
                    assertThat(bot.get("comparisonMargin").getAsDouble()).isPositive();
                    assertThat(bot.get("meanPlace").getAsDouble()).isBetween(1.0, 3.0);
                });
        assertThat(sandbox.home().resolve("cup/places.csv")).content().hasLineCount(10);
    }

    @Test
    void aloneTheRowsAreThoseOfABench() throws Exception {
        String options = " greedy --mode classic --size 8x8 --games 5 --seed 3 ";
        sandbox.shell("snake tournament --solo" + options + "--out cup");
        assertThat(sandbox.home().resolve("cup/games.csv"))
                .content()
                .hasLineCount(6)
                .isEqualTo(sandbox.shell("snake bench --csv --pilot" + options).out());
    }

    @Test
    void mistakesAreRefusedBeforeAnythingIsWritten() throws Exception {
        Map<String, String> mistakes = Map.of(
                "greedy easy --games 5", "--games must be even",
                "greedy easy --part 1/2", "--part needs --seed",
                "greedy easy --seed 1 --part 3/2", "K from 1 to N",
                "greedy easy --snakes 3", "--snakes 3 needs 3 bots or more",
                "greedy easy --snakes 9", "from 2 to 8",
                "greedy --solo --against easy", "takes no --against",
                "--against greedy easy", "name the bots before it",
                "greedy", "two bots or more",
                "greedy lost.py", "lost.py: no such file",
                "--merge a --games 4", "takes no --games");
        for (Map.Entry<String, String> mistake : mistakes.entrySet()) {
            assertThat(sandbox.shell("snake tournament --out cup " + mistake.getKey())
                            .err())
                    .contains(mistake.getValue());
        }
        assertThat(sandbox.home().resolve("cup")).doesNotExist();
    }

    @Test
    void theLaunchersGiveItTheFullCompiler() throws Exception {
        String launch = ". '" + Sandbox.ROOT.resolve("packaging/java.sh") + "'; java=echo; run_game snake ";
        assertThat(sandbox.shell(launch + "tournament class").out())
                .contains("-jar")
                .doesNotContain("TieredStopAtLevel");
        assertThat(sandbox.shell(launch + "scores").out()).contains("TieredStopAtLevel=1");
    }
}
