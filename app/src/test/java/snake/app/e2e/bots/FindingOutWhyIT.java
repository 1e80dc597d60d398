package snake.app.e2e.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;
import snake.game.replay.Replay;
import snake.store.ReplayFiles;

/** A bot author's loop: a bench, its logs and replays, and games that start from them. */
class FindingOutWhyIT {
    private Sandbox sandbox;

    @BeforeEach
    void open(@TempDir Path home) {
        sandbox = new Sandbox(home);
    }

    private Path file(String name) {
        return sandbox.home().resolve(name);
    }

    private void lose() throws Exception {
        sandbox.shell("snake play --mode fill --size 10x10 --seed 3 --pilot greedy --record a:b.json");
    }

    @Test
    void everyMoveHasItsOwnLastWordsAndTheLogIsWhole() throws Exception {
        Sandbox.require("python3");
        String out = sandbox.shell("snake bot new python; snake bench --size 10x10 --seed 3 --games 1"
                        + " --pilot 'cmd:python3 bot.py' --replays r --logs r")
                .out();
        assertThat(out).contains("itself 1", "itself at length 9 after 77 moves; trapped after move 76");
        List<String> log = Files.readAllLines(file("r/1-cmd-python3-bot-py-seed-3.log"));
        Replay.Track track = ReplayFiles.read(file("r/1-cmd-python3-bot-py-seed-3.json"))
                .snakes()
                .get(0);
        assertThat(log).hasSize(77);
        for (int move = 1; move <= 77; move++) {
            assertThat(track.wordsFor(move))
                    .startsWith("turn " + (move - 1) + " ")
                    .isEqualTo(log.get(move - 1));
        }
    }

    @Test
    void aRivalsCrashIsInItsLogAndInTheReplay() throws Exception {
        Files.writeString(file("bot.sh"), "echo giving up >&2; exit 3");
        sandbox.shell("snake play --seed 5 --pilot greedy --versus 'cmd:sh bot.sh' --logs logs --record game.json");
        assertThat(file("logs/seed-5-snake-2.log"))
                .hasContent("giving up\nsnake: it exited with status 3 before its first move");
        assertThat(file("game.json")).content().contains("\"cause\":\"bot-error\",\"words\":{\"1\":\"giving up\"}");
    }

    @Test
    void gamesFromAPositionKeepItsMovesAndVerify() throws Exception {
        lose();
        String before = ReplayFiles.read(file("a:b.json")).snakes().get(0).moves();
        assertThat(sandbox.shell("snake bench --from a:b.json:-2 --pilot greedy planner --csv --replays r")
                        .out())
                .contains("\ngreedy,3,body,9,77\n", "\nplanner,3,won,100,");
        assertThat(ReplayFiles.read(file("r/2-planner-seed-3.json"))
                        .snakes()
                        .get(0)
                        .moves())
                .startsWith(before.substring(0, 75));

        sandbox.shell("echo d | snake play --from a:b.json:75 --record mine.json");
        assertThat(ReplayFiles.read(file("mine.json")).snakes().get(0).moves())
                .isEqualTo(before.substring(0, 75) + "R");
    }

    @Test
    void aPositionThatCannotBePlayedIsRefused() throws Exception {
        lose();
        assertThat(refusal("a:b.json:77")).contains("after move 76 at the latest");
        assertThat(refusal("game.json")).contains("takes FILE:MOVE");
        assertThat(refusal("a:b.json:5 --no-wrap")).contains("--from and --wrap do not go together");
        assertThat(refusal("a:b.json:5 --record a:b.json")).contains("will not write");
    }

    @Test
    void theLibrarysBotBeatsGreedy() throws Exception {
        String manual = Files.readString(Sandbox.ROOT.resolve("docs/reference/library.md"));
        int start = manual.indexOf("import java.util.Comparator;");
        Files.writeString(file("LookAhead.java"), manual.substring(start, manual.indexOf("```", start)));
        assertThat(sandbox.shell("snake bench --size 10x10 --games 10 --pilot greedy LookAhead.java")
                        .out())
                .containsPattern("length \\+.*more than chance");
    }

    private String refusal(String from) throws Exception {
        Sandbox.Result result = sandbox.shell("snake play --from " + from);
        assertThat(result.status()).isEqualTo(2);
        return result.err();
    }
}
