package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.app.e2e.Sandbox;
import snake.game.outfit.Skin;
import snake.game.replay.Replay;
import snake.game.scene.Scene;
import snake.game.scene.Theme;
import snake.game.screen.viewer.ReplayAnimation;
import snake.game.setup.Player;
import snake.lab.bot.source.StarterBot;
import snake.store.ReplayFiles;

/** Source files and folders as pilots, and {@code snake bot check}. */
class NamingBotsIT {
    private Sandbox sandbox;
    private Path home;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        Sandbox.require("cc");
        home = folder;
        sandbox = new Sandbox(home);
        Files.copy(StarterBot.class.getResourceAsStream("/bots/bot.c"), home.resolve("bot.c"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "height + 1; ~ height + 1 ~ 1 ~ bot.c does not compile",
                "fflush(stdout); ~ ; ~ 1 ~ does not flush its output",
                "puts(choose()); ~ puts(\"thinking\"); puts(choose()); ~ 1 ~ Print notes to standard error: fprintf",
                "{0, -1}, {0, 1} ~ {0, 1}, {0, -1} ~ 1 ~ up and down swapped. Row 0",
                "return best; ~ return \"up\"; ~ 0 ~ it went up into the border",
                "\"rival\")) { ~ \"rival\")) { exit(2); ~ 0 ~ fails against a rival"
            })
    void theCheckNamesTheMistake(String right, String wrong, int status, String words) throws Exception {
        assertThat(home.resolve("bot.c")).content().contains(right);
        Files.writeString(
                home.resolve("bot.c"), Files.readString(home.resolve("bot.c")).replace(right, wrong));
        Sandbox.Result result = sandbox.shell("snake bot check --timeout 500 bot.c");
        assertThat(result.out()).contains(words);
        assertThat(result.status()).isEqualTo(status);
    }

    @Test
    void aCFileIsCompiledOnceIntoTheCacheAndAMissingCompilerIsNamed() throws Exception {
        String withoutCompiler =
                "PATH=/nowhere " + Sandbox.JAVA + " -jar " + Sandbox.JAR + " bench --games 1 --pilot bot.c";
        assertThat(sandbox.shell(withoutCompiler).err()).contains("Install a C compiler");
        assertThat(sandbox.shell("snake bench --games 1 --pilot bot.c && " + withoutCompiler)
                        .status())
                .isZero();
        assertThat(sandbox.shell("ls | grep bot").out()).isEqualTo("bot.c\n");
    }

    @Test
    void aFoldersNameShowsInTablesAndReplaysAndItsSourceInCommands() throws Exception {
        Sandbox.Result bench = sandbox.shell("""
                mkdir v1 && mv bot.c v1 && printf 'name: Ada L\\nbuild: cc -o bot *.c\\nrun: ./bot\\n' > v1/bot.txt && cp -r v1 v2
                snake bench --games 1 --size 8x8 --pilot v1 --replays r
                snake bench --games 1 --size 8x8 --pilot v1 v2 --csv
                """);
        assertThat(bench.out()).contains("Worst game of Ada L:", "Ada L (v1)", "Ada L (v2)");
        Replay replay = ReplayFiles.read(home.resolve("r/1-Ada-L-seed-1.json"));
        assertThat(replay.setup().players()).containsExactly(new Player.External("v1", "Ada L", 0));
        assertThat(new ReplayAnimation(replay, Theme.values()[0], Skin.OWN)
                        .scenes()
                        .next()
                        .status())
                .contains(new Scene.Stat("Bot", "Ada L"));
    }
}
