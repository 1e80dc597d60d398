package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.app.e2e.Sandbox;
import snake.app.e2e.Tmux;

class BotsIT {
    private static final String BENCH = "snake bench --size 6x6 --games 2 --json --timeout 200 --pilot ";

    /** The start of a shell bot that has heard its first "go". */
    private static final String LISTEN =
            "hear() { while read -r word rest && [ \"$word\" != go ]; do :; done; }; hear; ";

    private Sandbox sandbox;
    private Path home;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        sandbox = new Sandbox(home);
    }

    private void script(String text) throws IOException {
        Files.writeString(home.resolve("bot.sh"), text);
    }

    private void java(String body) throws IOException {
        Files.writeString(home.resolve("B.java"), """
                import snake.engine.*;
                public class B implements Pilot { public Direction move(View view) { try {
                %s
                } catch (InterruptedException e) { return null; } } }
                """.formatted("Thread.sleep(0); " + body));
    }

    @ParameterizedTest
    @CsvSource({"c, cc", "cpp, c++", "python, python3", "java, sh", "javascript, node"})
    void eachStarterPlaysAsGreedyDoesByTheCommandsThatItPrints(String language, String program) throws Exception {
        Sandbox.require(program);
        List<String> commands = sandbox.shell("snake bot new " + language)
                .out()
                .lines()
                .filter(line -> line.startsWith("  "))
                .toList();
        String bench = commands.get(commands.size() - 1);
        assertThat(sandbox.shell(String.join(" && ", commands.subList(0, commands.size() - 1)))
                        .out())
                .contains("Game over");
        for (String game : List.of(
                " --games 3", " --games 3 --keep-bots --threads 1", " --games 2 --wrap --food 2 --versus greedy")) {
            Sandbox.Result result = sandbox.shell(bench + game + " --csv");
            assertThat(result.err()).isEmpty();
            List<String> rows = result.out()
                    .lines()
                    .skip(1)
                    .map(row -> row.substring(row.indexOf(',')))
                    .toList();
            assertThat(rows.get(1)).isEqualTo(rows.get(0));
            assertThat(rows.get(3)).isEqualTo(rows.get(2));
        }
        Sandbox.Result again = sandbox.shell("snake bot new " + language);
        assertThat(again.status()).isOne();
        assertThat(again.err()).contains("already exists");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '`',
            value = {
                "exit 3 ~ bot-error ~ exited with status 3",
                "kill -SEGV $$ ~ bot-error ~ signal 11",
                "echo sideways; sleep 60 ~ bot-error ~ answered 'sideways'",
                "exec >&-; sleep 60 ~ bot-error ~ closed its output",
                "yes up ~ bot-error ~ flooded its output",
                "cat /dev/zero ~ bot-error ~ 1 MB a line",
                "echo right; hear; sleep 60 ~ timeout ~ Does it flush",
                "echo right; hear; printf up; sleep 60 ~ timeout ~ newline"
            })
    void aBrokenProgramLosesItsGamesAndIsToldWhy(String fault, String outcome, String cause) throws Exception {
        script(LISTEN + "echo last words >&2; " + fault);
        Sandbox.Result result = sandbox.shell(BENCH + "'cmd:sh bot.sh' planner --mode classic");
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("{\"" + outcome + "\":2}", "{\"won\":2}");
        assertThat(result.err()).contains(cause, "| last words");
    }

    @Test
    void aBotThatNeverReadsOrFloodsItsLogIsStoppedInLittleMemory() throws Exception {
        Files.writeString(home.resolve("maze.txt"), ("#.".repeat(150) + "\n" + ".".repeat(300) + "\n").repeat(150));
        script("yes noise >&2");
        String bench = Sandbox.JAVA + " -Xmx128m -jar " + Sandbox.JAR
                + " bench --games 1 --timeout 1 --level maze.txt --pilot ";
        assertThat(sandbox.shell(bench + "'cmd:sleep 60' 'cmd:sh bot.sh'").err())
                .contains("did not read its input", "| noise");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "throw new IllegalStateException(\"oops\"); ~ bot-error ~ IllegalStateException: oops at B.java:3",
                "return null; ~ bot-error ~ returned null",
                "return move(view); ~ bot-error ~ StackOverflowError",
                "System.exit(4); return null; ~ bot-error ~ called exit(4) at B.java:3",
                "while (view.turn() > 0) {} return Direction.RIGHT; ~ timeout ~ it was at B.java:3",
                "if (view.turn() > 0) new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); return Direction.RIGHT; ~ timeout ~ no answer"
            })
    void soDoesABrokenJavaBot(String fault, String outcome, String cause) throws Exception {
        java("System.out.println(\"last words\"); " + fault);
        Sandbox.Result result = sandbox.shell(BENCH + "B.java planner --mode classic --threads 1 --timeout 500");
        assertThat(result.out()).startsWith("{").contains("{\"" + outcome + "\":2}", "{\"won\":2}");
        assertThat(result.err()).contains(cause, "| last words");
    }

    @Test
    void oneThatCannotStartIsRefusedBeforeAnyGame() throws Exception {
        java("return 5;");
        Sandbox.Result java = sandbox.shell(BENCH + "B.java");
        Sandbox.Result missing = sandbox.shell("snake play --versus 'cmd:./nothing here'");
        assertThat(java.err()).contains("B.java:3: error: incompatible types", "^");
        assertThat(missing.err()).contains("cannot start the bot './nothing'");
        assertThat(List.of(java, missing))
                .allMatch(result -> result.status() == 1 && result.out().isEmpty());
    }

    @Test
    void movesSentAheadAreDroppedWhenTheFoodChangesAndTheEndIsTold() throws Exception {
        script("tee heard | { " + LISTEN
                + "echo right right right DOWN down down down; hear; echo left left left left; hear; }");
        assertThat(sandbox.shell("snake play --mode beans --seed 1 --pilot 'cmd:sh bot.sh'")
                        .out())
                .contains("Hit the wall");
        assertThat(Files.readAllLines(home.resolve("heard")))
                .filteredOn(line -> line.matches("(turn|end).*"))
                .containsExactly("turn 0", "turn 6", "end wall");
    }

    @Test
    void onScreenABotIsSteppedWithItsLogInView() throws Exception {
        script(LISTEN
                + "for i in 1 2 3 4 5; do printf '\\033[2Jthought %s\\n' $i >&2; sleep 0.1; echo right; hear; done");
        Tmux tmux = new Tmux(sandbox);
        try {
            tmux.enter("$S play --size 20x8 --step --pilot 'cmd:sh bot.sh'").await("\\x1b[2Jthought 1");
            assertThat(tmux.keys(".").await("thought 2"))
                    .contains("Score", "Paused")
                    .doesNotContain("thought 3");
            assertThat(tmux.keys("p").await("Game over")).contains("exited with status 0", "thought 5");
        } finally {
            tmux.close();
        }
    }

    @ParameterizedTest
    @CsvSource({"play, q", "play, C-c", "bench --threads 1, C-c"})
    void whileABotThinksTheGameCanBeLeftAndNothingOutlivesIt(String command, String key) throws Exception {
        Sandbox.require("setsid");
        script(
                "trap '' INT TERM HUP; (sleep 300 & echo $! > a; setsid sleep 300 & echo $! >> a); echo $$ >> a; mv a pids; sleep 300");
        Tmux tmux = new Tmux(sandbox);
        try {
            tmux.enter("$S " + command + " --timeout 99999 --pilot 'cmd:sh bot.sh'; echo left$((1+1))");
            Sandbox.await(() -> Files.exists(home.resolve("pids")), there -> there);
            tmux.keys(key).await("left2");
            for (String pid : Files.readAllLines(home.resolve("pids"))) {
                assertThat(sandbox.shell("cat /proc/" + pid + "/cmdline").out())
                        .as("process %s", pid)
                        .isEmpty();
            }
        } finally {
            tmux.close();
        }
    }

    /** The Python starter, changed as the tutorial says. */
    static String withTutorial(String starter) throws Exception {
        String better = Files.readString(Sandbox.ROOT.resolve("docs/bots.md"))
                .split("```python\n", -1)[1]
                .split("```", -1)[0];
        return starter.replaceFirst("(?s)def choose.*?\n\n\n", Matcher.quoteReplacement(better + "\n\n"));
    }

    @Test
    void theTutorialsBotBeatsGreedy() throws Exception {
        Sandbox.require("python3");
        sandbox.shell("snake bot new python");
        Path bot = home.resolve("bot.py");
        Files.writeString(bot, withTutorial(Files.readString(bot)));
        assertThat(sandbox.shell("snake bench --size 10x10 --games 20 --pilot greedy 'cmd:python3 bot.py'")
                        .out())
                .containsPattern("length \\+.*more than chance");
    }

    @ParameterizedTest
    @CsvSource({"i -> System.out.println(i)", "System.out::println"})
    void whatAJavaBotPrintsOnAnyThreadIsItsLog(String print) throws Exception {
        java("java.util.stream.IntStream.range(0, 5000).parallel().forEach(" + print + "); return Direction.RIGHT;");
        Sandbox.Result result = sandbox.shell(BENCH + "B.java --timeout 30000");
        assertThat(result.out()).startsWith("{").hasLineCount(1).contains("{\"wall\":2}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "var none = new java.io.PrintStream(java.io.OutputStream.nullOutputStream()); System.setOut(none); System.setErr(none);",
                "System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out))); System.out.print(1);",
                // Half of a character stays in the stream, as words do when the stack overflows in the middle of a
                // print.
                "System.out.print((char) 0xd83d); System.err.print((char) 0xd83d);",
                "java.util.Locale.setDefault(java.util.Locale.forLanguageTag(\"ar-EG\"));"
            })
    void aJavaBotCannotChangeWhatWePrint(String meddling) throws Exception {
        java(meddling + " return null;");
        Sandbox.Result result = sandbox.shell(BENCH + "B.java --timeout 30000");
        assertThat(result.out()).startsWith("{").hasLineCount(1).contains("{\"bot-error\":2}");
        assertThat(result.err())
                .containsPattern("(?<!\\?)snake: B.java, seed [12], .* returned null")
                .isASCII();
    }

    @Test
    void theCompilersErrorsAreInEnglishInAnyLocale() throws Exception {
        java("return 5;");
        assertThat(sandbox.shell(Sandbox.JAVA + " -Duser.language=ja -jar " + Sandbox.JAR + " bench --pilot B.java")
                        .err())
                .contains("B.java:3: error: incompatible types")
                .endsWith("1 error\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"100_000", "8"})
    void aJavaBotThatFillsTheHeapLosesOnlyItsOwnGames(String size) throws Exception {
        Files.writeString(home.resolve("Hog.java"), """
                public class Hog implements snake.engine.Pilot {
                    static final java.util.List<Object> KEPT = new java.util.LinkedList<>();
                    public snake.engine.Direction move(snake.engine.View view) { while (true) KEPT.add(new long[SIZE]); } }
                """.replace("SIZE", size));
        java("return Direction.RIGHT;");
        Sandbox.Result result = sandbox.shell(Sandbox.JAVA + " -Xmx96m -jar " + Sandbox.JAR
                + " bench --size 6x6 --games 3 --threads 2 --timeout 60000 --json --pilot Hog.java planner B.java");
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("{\"bot-error\":3}", "{\"won\":3}", "{\"wall\":3}");
        assertThat(result.err()).contains("it ran out of memory");
    }

    @Test
    void aWinOverACrashedRivalSaysSo() throws Exception {
        assertThat(sandbox.shell("snake bench --size 8x8 --games 2 --pilot greedy --versus cmd:false")
                        .out())
                .containsPattern("vs cmd:false .* bot-error 2")
                .contains("greedy won 2 games in which another bot crashed or timed out");
    }
}
