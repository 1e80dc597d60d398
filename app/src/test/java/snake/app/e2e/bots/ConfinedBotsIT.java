package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;
import snake.app.e2e.Sandbox.Result;

/** {@code --sandbox} on the command line. */
class ConfinedBotsIT {
    private static final String PLAY = "\nwhile read -r word rest; do [ $word = go ] && echo up; done\n";

    /** Each attempt ends by itself a little past its limit. */
    private static final String GREEDY_FOR_ROOM = """
            #include <fcntl.h>
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            #include <unistd.h>

            static char block[1 << 20];

            static int fill(const char *folder) {
                int count = 0;
                if (access("/run/bot", F_OK)) folder = "."; /* Unconfined, it keeps to the test's folder. */
                for (char name[99]; count < 140; count++) {
                    sprintf(name, "%s/%d", folder, count);
                    int file = open(name, O_CREAT | O_WRONLY, 0600);
                    if (write(file, block, sizeof block) != sizeof block) break;
                    close(file);
                }
                return count;
            }

            int main(void) {
                int processes = 0, megabytes = 0;
                for (int child; processes < 80 && (child = fork()) >= 0; processes++)
                    if (child == 0) _exit(0); /* It counts until it is waited for. */
                for (void *volatile room; megabytes < 1200 && (room = malloc(100 << 20)); ) megabytes += 100;
                fprintf(stderr, "processes %d\\nmemory %d\\n", processes, megabytes);
                fprintf(stderr, "disk %d %d %d\\n", fill("."), fill("/tmp"), fill("/dev/shm"));
                for (char line[999]; fgets(line, sizeof line, stdin); )
                    if (!strncmp(line, "go", 2)) puts("up"), fflush(stdout);
            }
            """;

    @TempDir
    Path home;

    private Sandbox box;

    @BeforeEach
    void open() {
        Sandbox.require("bwrap");
        box = new Sandbox(home);
    }

    private Result snake(List<String> before, String jar, String arguments) throws Exception {
        List<String> command = new ArrayList<>(before);
        command.addAll(List.of(Sandbox.JAVA, "-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + home, "-jar", jar));
        command.addAll(List.of(arguments.split(" ")));
        return box.run("", command);
    }

    @Test
    void memoryProcessesAndDiskAreLimitedForAnOrdinaryUser() throws Exception {
        Sandbox.require("cc");
        Files.writeString(home.resolve("bot.c"), GREEDY_FOR_ROOM);
        Path jar = Files.copy(Path.of(Sandbox.JAR), home.resolve("snake.jar"));
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxrwxrwx"));
        List<String> ordinary = System.getProperty("user.name").equals("root")
                ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
                : List.of();

        Result result =
                snake(ordinary, jar.toString(), "bench --sandbox --games 1 --timeout 60000 --logs logs --pilot bot.c");

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(box.shell("find logs -type f -exec cat {} +").out())
                .containsPattern("processes 6[0-3]\n")
                .contains("memory 1000\n", "disk 127 128 128\n");
    }

    @Test
    void everyCommandConfinesItsBotsAndLeavesNoCopy() throws Exception {
        Path marks = Files.writeString(home.resolve("marks"), "");
        Files.createDirectory(home.resolve("bot"));
        Files.writeString(home.resolve("bot/bot.txt"), "run: sh bot.sh");
        Files.writeString(home.resolve("bot/bot.sh"), "rm -f '" + marks + "'" + PLAY);

        for (String command : List.of(
                "bench --games 1 --pilot greedy --versus bot",
                "compare bot greedy --size 6x6",
                "tournament bot greedy --games 2 --out results",
                "bot check bot")) {
            Result result = snake(List.of(), Sandbox.JAR, command + " --sandbox");
            assertThat(result.out()).as(result.err()).contains("bot");
            assertThat(marks).as(command).exists();
        }
        assertThat(home).isDirectoryNotContaining("glob:**/snake-sandbox*");
        snake(List.of(), Sandbox.JAR, "bot check bot");
        assertThat(marks).doesNotExist();
    }

    @Test
    void aVirtualEnvironmentIsSeenButNotTheHomeThatHoldsIt() throws Exception {
        Sandbox.require("python3");
        Result made =
                box.shell("python3 -m venv --without-pip env && cd env/lib/python3*/site-packages && touch extra.py");
        assertThat(made.status()).as(made.err()).isZero();
        Files.writeString(home.resolve("bot.py"), """
                import os, sys, extra
                print('sees', *os.listdir('%s'), file=sys.stderr)
                for line in sys.stdin:
                    if line.startswith('go'): print('up', flush=True)
                """.formatted(home));

        snake(
                List.of("env", "PATH=" + home.resolve("env/bin") + ":" + System.getenv("PATH")),
                Sandbox.JAR,
                "bench --sandbox --games 1 --timeout 60000 --logs logs --pilot bot.py");

        assertThat(box.shell("find logs -type f -exec cat {} +").out()).contains("sees env\n");
    }

    @Test
    void withoutAWorkingBubblewrapNothingIsPlayed() throws Exception {
        String command = "tournament greedy cycle --size 6x6 --out results --sandbox";
        Result missing = snake(List.of("env", "PATH=" + home), Sandbox.JAR, command);
        Files.writeString(home.resolve("bwrap"), "#!/bin/sh\necho 'bwrap: no namespaces' >&2; exit 1\n")
                .toFile()
                .setExecutable(true);
        Result broken = snake(List.of("env", "PATH=" + home + ":/usr/bin:/bin"), Sandbox.JAR, command);

        assertThat(missing.err()).contains("bwrap is not on the PATH", "apt install bubblewrap");
        assertThat(broken.err()).contains("bwrap: no namespaces", "apt install bubblewrap");
        assertThat(List.of(missing.status(), broken.status())).containsOnly(1);
        assertThat(home.resolve("results")).doesNotExist();
    }
}
