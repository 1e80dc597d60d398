package snake.app.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.app.e2e.Sandbox;
import snake.game.testing.Corpus110;

/** The commands make of the folders that release 1.1.0 left what that release did. */
class Corpus110IT {
    @TempDir
    Path home;

    private Sandbox.Result snake(String arguments) throws Exception {
        Sandbox.Result result = new Sandbox(home).shell("snake " + arguments);
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    private List<String> medals(String folder) throws Exception {
        Sandbox.Result result = snake("campaign --json " + folder);
        assertThat(result.err()).isEmpty();
        return JsonParser.parseString(result.out()).getAsJsonArray().asList().stream()
                .map(stage -> stage.getAsJsonObject().get("medal"))
                .map(medal -> medal.isJsonNull() ? "none" : medal.getAsString())
                .toList();
    }

    /** Of the player's own stages, the first has digits and the second has rivals. */
    @Test
    void medalsStay() throws Exception {
        Corpus110.copy("home", home.resolve("data/snake"));

        assertThat(medals("")).startsWith("gold", "none", "none");
        assertThat(medals("data/snake/stages")).containsExactly("gold", "silver", "silver");
    }

    @ParameterizedTest
    @CsvSource({"cup, ''", "solo, --solo"})
    void aTournamentIsReportedAndGoesOn(String name, String option) throws Exception {
        Sandbox.require("python3");
        Corpus110.copy("tournaments", home);

        assertReports(snake("tournament --json --out merged --merge " + name), name + "-2-games.json");
        assertThat(home.resolve("merged/games.csv")).hasContent(Corpus110.text("tournaments/" + name + "/games.csv"));
        assertThat(home.resolve("merged/index.html")).content().contains("circle.py");

        Sandbox.Result longer =
                snake("tournament greedy cycle circle.py --size 8x8 --games 4 --json --out " + name + " " + option);

        assertThat(longer.err()).contains("6 games kept from before, 6 to play");
        assertReports(longer, name + "-4-games.json");
    }

    private static void assertReports(Sandbox.Result result, String recorded) throws Exception {
        assertHolds(
                JsonParser.parseString(result.out()),
                JsonParser.parseString(Corpus110.text("tournaments/" + recorded)),
                recorded);
    }

    /** A later release may add fields, and must keep those that were there. */
    private static void assertHolds(JsonElement now, JsonElement then, String path) {
        assertThat(now).as(path).isNotNull();
        if (then.isJsonObject()) {
            then.getAsJsonObject()
                    .asMap()
                    .forEach((key, value) -> assertHolds(now.getAsJsonObject().get(key), value, path + "/" + key));
        } else if (then.isJsonArray()) {
            List<JsonElement> items = then.getAsJsonArray().asList();
            assertThat(now.getAsJsonArray()).as(path).hasSameSizeAs(items);
            for (int i = 0; i < items.size(); i++) {
                assertHolds(now.getAsJsonArray().get(i), items.get(i), path + "/" + i);
            }
        } else {
            assertThat(now).as(path).isEqualTo(then);
        }
    }
}
