package snake.app.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.app.e2e.Sandbox;

class CommandLineIT {
    private Sandbox sandbox;

    @BeforeEach
    void open(@TempDir Path home) {
        sandbox = new Sandbox(home);
    }

    @Test
    void plainPlayPrintsABoardForEachStep() throws Exception {
        Sandbox.Result result = sandbox.shell("echo 'a S\tD' | snake play --mode pocket --seed 1");
        assertThat(result.status()).isZero();
        assertThat(result.err()).isEmpty();
        assertThat(result.out().split("Score 0  Length 5/20\n\n")).hasSize(3);
        assertThat(result.out())
                .startsWith("************\n*XXXXH     *\n")
                .contains("*  XXX     *\n*    XH    *\n")
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @CsvSource({"retro, ++====================================++, ||                  OO", "beans, O......., ...#...."})
    void classicLooksAreKept(String mode, String top, String row) throws Exception {
        assertThat(sandbox.shell("snake play --seed 1 --mode " + mode).out())
                .startsWith(top)
                .contains("\n" + row);
    }

    @Test
    void aPilotPrintsOnlyTheLastBoard() throws Exception {
        assertThat(sandbox.shell("snake play --mode smart --seed 1").out())
                .containsOnlyOnce("Score 11")
                .endsWith("GAME OVER!!!\n");
    }

    @Test
    void aFullBoardIsAWinWithTwentyFoods() throws Exception {
        assertThat(sandbox.shell("echo dddsaaasddd | snake play --mode beans --size 4x3 --food 20")
                        .out())
                .endsWith("You win!\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "play --mode nope | --mode 'nope'; choose from classic, retro",
                "play --pilot nope | greedy",
                "play --size 1x9 | --size takes WxH",
                "play --size 1025x9 | 1,024",
                "play --food x | --food takes a whole number from 1",
                "play --length 600 | --length must be from 1 to 599",
                "play --tick 5 --step | --tick and --step",
                "play --sede 3 | unknown option '--sede'; did you mean --seed?",
                "play --xylophone | unknown option '--xylophone'; see snake play --help",
                "bench --pilots greedy | unknown option '--pilots'; did you mean --pilot?",
                "bench --pilot greedy --gmes 3 | unknown option '--gmes'; did you mean --games?",
                "scores extra | unexpected argument 'extra'",
                "play --from . | only bench takes a folder",
                "bnech | unknown command 'bnech'; did you mean bench?",
                "bot chek | unknown command 'chek'; did you mean check?",
                "bot nwe python | unknown command 'nwe'; did you mean new?",
                "bot python | unknown command 'python'; choose from new, check",
                "play --seed | --seed",
                "play --level nope | choose from pillars",
                "play --level bars --size 9x9 | --size and --level",
                "--window play | --window goes after the command",
                "levels check | needs a FILE",
                "waltz | unknown command 'waltz'; choose from play"
            })
    void wrongUsageGetsOneLineAndStatusTwo(String arguments, String message) throws Exception {
        Sandbox.Result result = sandbox.shell("snake " + arguments);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).hasLineCount(1).contains(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "snake --window",
                "DISPLAY=nonsense snake play --window",
                "$JAVA_HOME/bin/java --limit-modules java.base -jar $JAR --window"
            })
    void whereNoWindowCanOpenOneLinePointsToTheTerminal(String line) throws Exception {
        Sandbox.Result result = sandbox.shell("JAR='" + Sandbox.JAR + "'; " + line);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).hasLineCount(1).contains("play in the terminal");
    }

    @Test
    void aMissingSpriteIsNamedBeforeTheDisplayIsSought() throws Exception {
        assertThat(sandbox.shell("snake play --window --sprites nowhere").err()).contains("nowhere/body.png");
    }

    @Test
    void eachCommandThatTheHelpListsAnswersToItsName() throws Exception {
        List<String> listed = Pattern.compile("(?m)^  ([a-z]+) ")
                .matcher(sandbox.shell("snake --help").out())
                .results()
                .map(line -> line.group(1))
                .toList();
        assertThat(listed).startsWith("play").contains("serve");
        for (String name : listed) {
            assertThat(sandbox.shell("snake " + name + " --help").out()).startsWith("Usage: snake " + name + " ");
        }
    }

    @Test
    void theLauncherWorksThroughSymlinks() throws Exception {
        String links = "mkdir 'a b' && ln -s '" + Sandbox.SNAKE + "' first && ln -s ../first 'a b/second'";
        assertThat(sandbox.shell(links + " && 'a b/second' --help").out()).startsWith("Usage: snake");
    }

    @Test
    void theLauncherNamesWhatIsMissing() throws Exception {
        sandbox.shell(
                "cp '" + Sandbox.SNAKE + "' copy; mkdir bin; for t in sed grep; do ln -s $(command -v $t) bin; done");
        assertThat(sandbox.shell("JAVA_HOME= PATH=$PWD/bin ./copy").err()).contains("Java was not found");
        assertThat(sandbox.shell("PATH=$PWD/bin ./copy").err()).contains("Maven (mvn) was not found");
        fake("mvn", "Apache Maven 3.5.4");
        assertThat(sandbox.shell("PATH=$PWD/bin ./copy").err()).contains("Maven 3.5.4 is too old");
        fake("java", "java version \"1.8.0_292\"");
        assertThat(sandbox.shell("JAVA_HOME=$PWD ./copy").err()).contains("is Java 8");
    }

    private void fake(String program, String says) throws Exception {
        Path file = Files.writeString(sandbox.home().resolve("bin/" + program), "#!/bin/sh\necho '" + says + "'\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }
}
