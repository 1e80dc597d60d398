package snake.app.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.app.e2e.Sandbox;

/** The launcher in a checkout of its own. Most tests stand in for Maven with a script that can be stopped halfway. */
@Tag("installation")
class LauncherIT {
    private static final String MAVEN = """
            #!/bin/sh
            case $* in *--version*) echo 'Apache Maven 3.9.0'; exit ;; esac
            for word; do case $word in -Dsnake.scratch=*) out=${word#*=}/snake-app ;; esac; done
            echo build >>"$HOME/builds"
            mkdir -p "$out"
            head -c 100000 "$WHOLE" >"$out/snake.jar"
            eval "$HALFWAY"
            cat "$WHOLE" >"$out/snake.jar"
            """;
    private static final String RUNS = "snake \\d+\\.\\d+\\.\\d+\n";

    private Sandbox sandbox;

    @BeforeEach
    void checkOut(@TempDir Path home) throws Exception {
        sandbox = new Sandbox(home);
        Files.writeString(home.resolve("mvn"), MAVEN);
        shell("""
                mkdir -p bin co/app/src/main co/app/target co/lab/src/main && chmod +x mvn && mv mvn bin
                cp -R "$ROOT/snake" "$ROOT/packaging" co
                touch builds co/pom.xml co/app/pom.xml co/lab/pom.xml
                find co -exec touch -t 200001010000 {} +
                """);
    }

    private Sandbox.Result shell(String lines) throws Exception {
        return sandbox.shell("export ROOT='" + Sandbox.ROOT + "' WHOLE='" + Sandbox.JAR
                + "' PATH=$PWD/bin:$PATH; jar=co/app/target/snake.jar; " + lines);
    }

    private void assertRunsAfterBuilds(int builds) throws Exception {
        Sandbox.Result result = shell("co/snake --version");
        assertThat(result.out()).as(result.err()).matches(RUNS);
        assertThat(Files.readAllLines(sandbox.home().resolve("builds"))).hasSize(builds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kill -KILL $(cat ../pid) $$", "kill -TERM $(cat ../pid) $$", "exit 1"})
    void aBuildThatIsStoppedLeavesNoJar(String stop) throws Exception {
        shell("HALFWAY='" + stop + "' sh -c 'echo $$ >pid; exec co/snake --version'");
        assertThat(sandbox.home().resolve("co/app/target/snake.jar")).doesNotExist();
        assertRunsAfterBuilds(2);
    }

    @Test
    void twoFirstRunsAtOnceBothPlay() throws Exception {
        Sandbox.Result result = shell("""
                export HALFWAY='for i in $(seq 600); do [ $(wc -l <../builds) -eq 2 ] && break; sleep 0.1; done'
                co/snake --version & co/snake --version; wait
                """);
        assertThat(result.out()).matches(RUNS + RUNS);
        assertRunsAfterBuilds(2);
        assertThat(shell("ls co/app/target").out()).isEqualTo("snake.jar\nsnake.jsa\nsnake.jsa.java\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ": >$jar",
                "head -c 100000 \"$WHOLE\" >$jar",
                "cp \"$WHOLE\" $jar; dd if=/dev/zero of=$jar bs=1024 seek=5000 count=1 conv=notrunc"
            })
    void aDamagedJarIsBuiltAgain(String damage) throws Exception {
        shell(damage);
        assertRunsAfterBuilds(1);
    }

    @Test
    void aJarFromMavenIsKeptAndADamagedArchiveIsMadeAgain() throws Exception {
        shell("cp \"$WHOLE\" $jar; touch -t 200101010000 $jar");
        assertRunsAfterBuilds(0);
        shell("cd co/app/target; head -c 100000 snake.jsa >cut; mv -f cut snake.jsa");
        assertRunsAfterBuilds(0);
        assertThat(shell(
                                "cd co/app/target;"
                                        + " \"$JAVA_HOME/bin/java\" -XX:SharedArchiveFile=snake.jsa -Xshare:on -jar \"$PWD/snake.jar\" -V")
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"co/lab/pom.xml", "co/lab/src/main/New.java"})
    void aChangeInAnyModuleBuildsAgainAndARunningGameKeepsItsJar(String source) throws Exception {
        shell("echo old >$jar; touch -t 200101010000 $jar; ln $jar opened; touch " + source);
        assertRunsAfterBuilds(1);
        assertThat(sandbox.home().resolve("opened")).hasContent("old");
    }

    @Test
    void aSourceSavedDuringTheBuildIsBuiltNextTime() throws Exception {
        shell("HALFWAY='sleep 1; touch lab/pom.xml; sleep 1' co/snake --version");
        assertRunsAfterBuilds(2);
    }

    @Test
    void mavenBuildsPastHalfWrittenFilesInAFolderWhoseNameIsNotAscii() throws Exception {
        Sandbox.require("mvn");
        Sandbox.Result result = sandbox.shell("ROOT='" + Sandbox.ROOT + "';" + """
                co=$PWD/$(printf 'jos\\303\\251 b'); mkdir "$co"
                (cd "$ROOT" && tar cf - snake packaging LICENSE .mvn pom.xml */pom.xml */src/main) | tar xf - -C "$co"
                mkdir -p "$co/core/target/classes/snake/engine"
                echo half | tee "$co/core/target/classes/snake/engine/Game.class" >"$co/core/target/snake-core-1.2.0.jar"
                LANG=C "$co/snake" play --mode smart
                """);
        assertThat(result.out()).as(result.err()).contains("Score");
    }
}
