package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;

class ClassRankingIT {
    @Test
    void theFirstCommandForAClassRanksTheTutorialsBotAboveTheStarterAndThatAboveOneThatStops(@TempDir Path home)
            throws Exception {
        Sandbox.require("python3");
        Sandbox sandbox = new Sandbox(home);
        sandbox.shell("snake bot new python");
        String starter = Files.readString(home.resolve("bot.py"));
        Files.writeString(home.resolve("tutorial.py"), BotsIT.withTutorial(starter));
        // Crashing loses the same games as hanging, and needs no timeout.
        Files.writeString(
                home.resolve("stops.py"), starter.replace("def choose():\n", "def choose():\n    assert turn < 4\n"));
        Matcher first = Pattern.compile("tournament --submissions \\S+ (.*--out \\S+)")
                .matcher(Files.readString(Sandbox.ROOT.resolve("docs/teaching.md")));
        assertThat(first.find()).isTrue();
        String command = "snake tournament stops.py bot.py tutorial.py --seed 1000 --timeout 30000 --keep-bots --json ";
        JsonObject result = JsonParser.parseString(
                        sandbox.shell(command + first.group(1)).out())
                .getAsJsonObject();
        assertThat(result.getAsJsonArray("entrants"))
                .extracting(bot -> bot.getAsJsonObject().get("name").getAsString())
                .containsExactly("tutorial.py", "bot.py", "stops.py");
        assertThat(result.getAsJsonArray("unseparated")).isEmpty();
    }
}
