package snake.app.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;
import snake.engine.Cell;
import snake.store.ReplayFiles;

class RecordingIT {
    @TempDir
    Path home;

    @Test
    void aRecordingIsKnownByItsContentAndGivesItsRequests() throws Exception {
        Sandbox sandbox = new Sandbox(home);
        sandbox.shell(
                "echo wwwwwwwwwwww | snake play --mode battlesnake --seed 1 --name Ann --record game.jsonl; mv game.jsonl game");
        List<String> lines = Files.readAllLines(home.resolve("game"));

        assertThat(sandbox.shell("snake replay game --verify --gif game.gif").out())
                .startsWith("valid: ")
                .contains("the snake is out");
        assertThat(home.resolve("game.gif")).isNotEmptyFile();
        assertThat(sandbox.shell("snake replay game --request 1 --snake Ann").out())
                .isEqualTo(lines.get(2) + "\n");
        // The last game is kept as a replay of ours.
        assertThat(sandbox.shell("snake replay --request -1").out()).isEqualTo(lines.get(lines.size() - 3) + "\n");
        assertThat(sandbox.shell("snake replay game --request 99").err())
                .contains("'Ann' got its last request after move");

        Sandbox.Result doctored =
                sandbox.shell("sed '3s/\"health\":99/\"health\":98/' game > bad; snake replay bad --verify");
        assertThat(doctored.err()).contains("bad: turn 1: 'Ann' has health 98");
        assertThat(doctored.status()).isEqualTo(1);
    }

    @Test
    void anySnakeOfARecordingCanBeTakenOver() throws Exception {
        Sandbox sandbox = new Sandbox(home);
        sandbox.shell("echo wwwwwwwwwwww | snake play --mode battlesnake --seed 1 --versus greedy --record game.jsonl");
        sandbox.shell("echo w | snake play --from game.jsonl:1 --snake 2 --record on.json");

        assertThat(ReplayFiles.read(home.resolve("on.json")).setup().level().bodies())
                .containsExactly(start(1), start(0));
    }

    @Test
    void aSavedRequestIsAPositionThatNeedsNoMove() throws Exception {
        Sandbox sandbox = new Sandbox(home);
        sandbox.shell(
                "echo ww | snake play --mode battlesnake --seed 1 --record game.jsonl; sed -n 3p game.jsonl > move.json");

        assertThat(sandbox.shell("snake play --from move.json < /dev/null").out())
                .contains("Health 99");
        assertThat(sandbox.shell("snake play --from game.jsonl").err()).contains("--from takes FILE:MOVE");
    }

    private List<Cell> start(int snake) throws IOException {
        return ReplayFiles.read(home.resolve("game.jsonl"))
                .setup()
                .level()
                .bodies()
                .get(snake);
    }
}
