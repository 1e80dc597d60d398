package snake.app.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.app.e2e.Sandbox;
import snake.app.e2e.Tmux;

class TerminalIT {
    @TempDir
    Path home;

    private Tmux tmux;
    private int checks;

    @BeforeEach
    void open() throws Exception {
        tmux = new Tmux(new Sandbox(home));
        tmux.enter("stty -g > before; echo mark$((6*7))").await("mark42");
    }

    @AfterEach
    void close() throws Exception {
        if (tmux != null) {
            tmux.close();
        }
    }

    private void assertRestored(int status) throws Exception {
        Sandbox.await(
                tmux::screen,
                screen -> screen.contains("mark42") && screen.strip().endsWith("ready>"));
        checks++;
        String screen = tmux.enter(
                        "s=$?; stty -g | cmp - before && echo \"same, status $s\"; echo $((0+" + checks + "))done")
                .await(checks + "done");
        assertThat(screen).contains("same, status " + status).doesNotContain("Score");
        assertThat(tmux.variable("#{alternate_on} #{cursor_flag}")).isEqualTo("0 1");
    }

    @Test
    void fromTheMenuToACrashAndAgain() throws Exception {
        tmux.enter("$S").await("> Play");
        tmux.keys("Enter").await("Press an arrow key");
        assertThat(tmux.keys("Up").await("Game over")).contains("You hit the wall", "▲", "!!");
        tmux.insist("Enter", "━━━━►");
        tmux.keys("q");
        assertRestored(0);
    }

    @ParameterizedTest
    @CsvSource({"C-c, 130", "INT, 130", "TERM, 143", "HUP, 129"})
    void everyEndRestoresTheTerminal(String end, int status) throws Exception {
        tmux.enter("$S play").await("Score");
        if (end.equals("C-c")) {
            tmux.keys(end);
        } else {
            tmux.signal(end);
        }
        assertRestored(status);
    }

    @Test
    void anExceptionRestoresTheTerminal() throws Exception {
        tmux.enter(Sandbox.JAVA + " -cp " + Sandbox.JAR + ":" + Sandbox.ROOT + "/app/target/test-classes "
                + Crash.class.getName() + " 2>/dev/null");
        tmux.await("Score");
        Files.createFile(home.resolve("broken"));
        // It wakes the game, and does no harm to the shell if the game has gone by then.
        tmux.keys("Space");
        assertRestored(1);
    }

    @Test
    void ctrlZGivesTheShellBackAndFgComesBackPaused() throws Exception {
        tmux.enter("$S play --wrap").await("Score");
        tmux.keys("d").await("pause");
        tmux.keys("C-z").await("Stopped");
        assertRestored(148);
        assertThat(tmux.enter("fg").await("Paused")).contains("Score");
        tmux.keys("p").await("autopilot");
        tmux.keys("q");
        assertRestored(0);
    }

    @Test
    void aResizePausesAndATinyTerminalSaysSo() throws Exception {
        tmux.enter("$S play --wrap").await("Score");
        tmux.keys("d").await("pause");
        tmux.tmux("resize-window", "-x", "20", "-y", "5");
        tmux.await("Too small");
        tmux.tmux("resize-window", "-x", "100", "-y", "30");
        assertThat(tmux.await("Paused")).contains(" ".repeat(19) + "╭");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM=vt100", "TERM=no-such-terminal", "LANG=C", "NO_COLOR=1"})
    void plainerTerminalsGetACleanPicture(String variable) throws Exception {
        tmux.enter(variable + " $S play --step").await("Score");
        String screen = tmux.keys("ц").await(variable.startsWith("NO") ? "━━┛" : "==+");
        assertThat(screen.matches("[ -~\n]*")).isEqualTo(!variable.startsWith("NO"));
        assertThat(tmux.tmux("capture-pane", "-e", "-p").contains("[42m")).isEqualTo(variable.startsWith("LANG"));
    }

    @Test
    void pastedTextDoesNotSteerOrQuit() throws Exception {
        tmux.enter("$S play --step").await("Score");
        tmux.tmux("set-buffer", "sss q\3");
        tmux.tmux("paste-buffer", "-p");
        tmux.keys("8").await("━━┛");
        tmux.keys("q");
        assertRestored(0);
    }

    @Test
    void playsWithoutTheNativeLibrary() throws Exception {
        tmux.enter(Sandbox.JAVA + " -Djava.io.tmpdir=/no/such/folder -jar " + Sandbox.JAR + " play --step")
                .await("Score");
        tmux.keys("Up").await("━━┛");
        tmux.keys("q");
        assertRestored(0);
    }

    @Test
    void loadsNeitherAwtNorSdl() throws Exception {
        tmux.enter(Sandbox.JAVA + " -Xlog:class+load:file=loaded -jar " + Sandbox.JAR + " play")
                .await("Score");
        tmux.keys("Up").await("Game over");
        tmux.keys("q");
        assertRestored(0);
        assertThat(home.resolve("loaded"))
                .content()
                .contains("snake.app.terminal.paint.TextScenePainter")
                .doesNotContain("java.awt", "org.lwjgl");
    }

    @Test
    void aDumbTerminalGetsPlainPlay() throws Exception {
        tmux.enter("TERM=dumb $S play --mode pocket").await("*XXXXH");
        tmux.enter("w").await("GAME OVER!!!");
        assertThat(tmux.variable("#{alternate_on}")).isEqualTo("0");
    }
}
