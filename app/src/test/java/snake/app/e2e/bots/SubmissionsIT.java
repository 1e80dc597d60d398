package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;

class SubmissionsIT {
    private static final String PYTHON = """
            import sys
            for line in sys.stdin:
                if line.split()[:1] == ["go"]:
                    print("up", flush=True)
            """;

    private Sandbox sandbox;

    @BeforeEach
    void handIn(@TempDir Path home) throws IOException {
        sandbox = new Sandbox(home);
        write("class/Able_1_assignsubmission_file/my work/My Bot.PY", PYTHON);
        write("class/Baker_2_assignsubmission_file/bot.cpp", "int main() { return oops; }");
        write("class/Charlie_3_assignsubmission_file/essay.pdf", "");
    }

    private void write(String name, String text) throws IOException {
        Path file = sandbox.home().resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private Sandbox.Result tournament(String words) throws Exception {
        return sandbox.run(
                "",
                Stream.concat(Stream.of(Sandbox.SNAKE, "tournament"), Stream.of(words.split(" ")))
                        .toList());
    }

    private static List<String> names(JsonObject json, String list) {
        return json.getAsJsonArray(list).asList().stream()
                .map(one -> one.getAsJsonObject().get("name").getAsString())
                .toList();
    }

    @Test
    void aDryRunBuildsNothingAndAccountsForEveryone() throws Exception {
        Path built = sandbox.home().resolve("built");
        write("class/Dog_4_assignsubmission_file/bot.txt", "build: touch '" + built + "'\nrun: ./bot");
        Sandbox.Result result =
                tournament("--submissions class --no-sandbox --against GREEDY --dry-run --json --out marks");
        JsonObject json = JsonParser.parseString(result.out()).getAsJsonObject();
        assertThat(names(json, "entrants")).containsExactly("Able", "Baker", "Dog", "greedy");
        assertThat(names(json, "leftOut")).containsExactly("Charlie");
        assertThat(built).doesNotExist();
        assertThat(sandbox.home().resolve("marks")).doesNotExist();
        assertThat(tournament("--submissions class --dry-run").out())
                .startsWith("3 bots would play, in the sandbox:")
                .contains("My Bot.PY with Python", "Charlie: it holds no bot, only essay.pdf");
    }

    @Test
    void aLateStudentPlaysAloneAndEveryStudentHasARow() throws Exception {
        Sandbox.require("python3");
        Sandbox.require("c++");
        String command = "--submissions class --no-sandbox --against greedy --games 2 --timeout 60000 --out marks";
        Sandbox.Result first = tournament(command);
        assertThat(first.status()).as(first.err()).isZero();
        assertThat(first.err())
                .contains(
                        "Charlie is left out: it holds no bot",
                        "Baker cannot start, and loses its games: bot.cpp does not")
                .doesNotContain("Able");
        write("class/Dog_4_assignsubmission_file/bot.py", PYTHON);
        assertThat(tournament(command).err()).contains("4 games kept from before, 2 to play");
        assertThat(tournament("--merge marks --out whole").status()).isZero();
        assertThat(Files.readString(sandbox.home().resolve("whole/standings.csv")))
                .contains("Able,1,", "Baker,2,", "Charlie,3,", "Dog,4,");
    }

    @Test
    void aStudentsBotIsConfinedUnlessTheTeacherSaysOtherwise() throws Exception {
        Sandbox.require("bwrap");
        Path mark = sandbox.home().resolve("mark");
        write("one/Able/bot.txt", "build: touch '" + mark + "'\nrun: true");
        String command = "--submissions one --solo --games 1 --out ";
        assertThat(tournament(command + "confined").status()).isZero();
        assertThat(mark).doesNotExist();
        assertThat(tournament(command + "free --no-sandbox").status()).isZero();
        assertThat(mark).exists();
    }

    @Test
    void aFolderOfBotsKeepsItsEntrantsAndNamesTheRest() throws Exception {
        write("class/a.py", PYTHON + "import grid");
        write("class/grid.py", "");
        write("class/b.cpp", "");
        write("class/c.zip", "");
        write("class/.DS_Store", "");
        JsonObject json = JsonParser.parseString(
                        tournament("class --dry-run --json").out())
                .getAsJsonObject();
        assertThat(names(json, "entrants")).containsExactly("a.py");
        assertThat(names(json, "leftOut")).hasSize(5).endsWith("class/b.cpp", "class/c.zip");
        assertThat(tournament("class --out cup").err().lines().filter(line -> line.contains("is left out")))
                .hasSize(5)
                .allMatch(line -> line.contains("--submissions"));
    }
}
