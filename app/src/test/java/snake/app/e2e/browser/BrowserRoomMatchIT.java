package snake.app.e2e.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import snake.app.e2e.Sandbox;
import snake.app.e2e.Tmux;

/** Every kind of client in one match. Nobody but the bot steers, and the test does not count on who wins. */
class BrowserRoomMatchIT extends BrowserTestBase {
    @Test
    void twoPagesATerminalAndABotPlayOneMatch() throws Exception {
        Sandbox sandbox = new Sandbox(home);
        Tmux terminal = new Tmux(sandbox);
        // On a busy machine pilots stand in for silent players, and would play long rounds if the wall came late.
        String making = "join " + chromium.address
                + " --players 4 --rounds 2 --size 16x16 --close-in 10 --pilot normal --name Robot --record bot.replay";
        Process bot = sandbox.builder(List.of("sh", "-c", "exec '" + Sandbox.SNAKE + "' " + making))
                .start();
        try {
            String link = Sandbox.firstLine(bot);
            assertThat(link).startsWith(chromium.address + "?room=");
            String tail = link.substring(chromium.address.length());
            terminal.enter("$S join '" + link + "' --name Tess --record terminal.replay; echo status $?");
            terminal.await("2. Tess");
            Tab desk = open(tail);
            terminal.await("3. Player");
            Tab phone = openPhone(360, 640, tail);

            assertThat(bot.waitFor(3, TimeUnit.MINUTES)).isTrue();

            assertThat(bot.exitValue()).isZero();
            List<String> result = bot.inputReader(UTF_8).lines().toList();
            assertThat(result)
                    .map(line -> line.replaceFirst(": \\d rounds?$", ""))
                    .hasSize(5)
                    .startsWith("Robot", "Tess", "Player", "Player 2");
            String winner = result.get(4).replace(" wins the match", "");
            assertThat(result).contains(winner + ": 2 rounds");
            desk.showsTitle(result.get(4) + "!");
            phone.showsTitle(result.get(4) + "!");
            terminal.await(result.get(4) + "!");
            terminal.insist("q", "status 0");
            Path replay = home.resolve("bot.replay");
            assertThat(home.resolve("terminal.replay")).hasSameTextualContentAs(replay);
            assertThat(sandbox.shell("snake replay bot.replay --verify").out()).startsWith("valid");
            assertThat(home.resolve("data")).as("scores and saved games").doesNotExist();
        } finally {
            bot.destroyForcibly();
            terminal.close();
        }
    }
}
