package snake.app.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.app.e2e.Sandbox;

/** Names that are not ASCII, under locales that are. The shell spells them, as this JVM's locale may be ASCII too. */
@EnabledOnOs(value = LINUX, disabledReason = "elsewhere file names do not depend on the locale")
class LocaleIT {
    private Sandbox sandbox;

    @BeforeEach
    void open(@TempDir Path home) {
        sandbox = new Sandbox(home);
    }

    /** Here {@code $e} is a folder named é, and {@code jar} runs the jar without the launcher. */
    private Sandbox.Result shell(String lines) throws Exception {
        return sandbox.shell("jar() { '" + Sandbox.JAVA + "' -jar '" + Sandbox.JAR + "' \"$@\"; };"
                + " e=$(printf '\\303\\251'); mkdir -p $e; unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME; "
                + lines);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LANG=C", "LC_ALL=POSIX", "LANG=", "LANG=xx_XX.UTF-8", "LC_TIME=xx_XX.UTF-8"})
    void theLauncherReachesEveryName(String locale) throws Exception {
        Sandbox.Result result = shell("export HOME=$PWD/$e " + locale + "; cd $e; " + """
                yes d | head -99 | snake play --mode classic --seed 1 --record $e.json >/dev/null
                test -s $e.json && test -d .local/share/snake && snake replay $e.json && snake scores
                """);
        assertThat(result.status()).as(result.err()).isZero();
    }

    @Test
    void whatIsPrintedFollowsTheUsersLocale() throws Exception {
        assertThat(shell("HOME=$PWD/$e LANG=C snake levels").err()).contains("/?/.local");
        assertThat(shell("HOME=$PWD/$e LANG=xx_XX.UTF-8 snake levels").err()).contains("/é/.local");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HOME=$PWD/$e LANG=C jar scores",
                "XDG_DATA_HOME=$PWD/$e LANG=xx_XX.UTF-8 jar scores",
                "LANG=C jar replay $e.json",
                "LANG=C jar play --level $e.txt",
                "cd $e; LANG=C jar play --record out.json",
                "cd $e; touch map.txt; LANG=C jar play --level map.txt",
                "cd $e; XDG_DATA_HOME=data LANG=C jar scores",
                "HOME=$PWD/$(printf '\\351') snake scores"
            })
    void aNameOutOfReachIsRefusedWithItsCause(String line) throws Exception {
        Sandbox.Result result = shell(line);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).hasLineCount(1).contains("Java cannot reach", "the locale's encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"LANG=C", "LC_ALL=POSIX"})
    void aBotSeesTheUsersLocale(String locale) throws Exception {
        String result = shell("export " + locale + "; " + """
                echo 'env | grep -E "^(LANG|LC_|SNAKE_LC)" | sort >$1' >$e.sh
                sh $e.sh users; snake bench --games 1 --pilot "cmd:sh $e.sh bots" >/dev/null
                cat users; diff users bots 2>&1 && echo same
                """).out();
        assertThat(result).contains(locale).endsWith("same\n");
    }

    @Test
    void aHomeThatIsNotUsedNeedNotBeInReach() throws Exception {
        assertThat(shell("XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD XDG_CACHE_HOME=$PWD HOME=$PWD/$e LANG=C jar scores")
                        .status())
                .isZero();
    }
}
