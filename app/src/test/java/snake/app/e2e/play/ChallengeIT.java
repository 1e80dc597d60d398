package snake.app.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;
import snake.game.testing.SharedStages;

class ChallengeIT {
    @TempDir
    Path home;

    @Test
    void theCampaignIsListedAndAStageEndsAtItsGoal() throws Exception {
        Sandbox sandbox = new Sandbox(home);

        assertThat(sandbox.shell("snake campaign --json").out())
                .startsWith("[{\"number\":1,\"name\":")
                .contains("\"goal\":", "\"twists\":[", "\"medal\":null", "\"number\":30,");
        assertThat(sandbox.shell("snake play --stage 1 --pilot planner").out()).contains("Goal reached in ");
        assertThat(sandbox.shell("snake play --stage 31").status()).isEqualTo(2);
        assertThat(sandbox.shell("snake play --stage 1 --wrap").err())
                .contains("--stage and --wrap do not go together");
    }

    @Test
    void puzzlesAreListedWithTheirBest() throws Exception {
        Sandbox sandbox = new Sandbox(home);

        assertThat(sandbox.shell("snake campaign --puzzles --json").out())
                .containsPattern("\"number\":30,[^}]*\"medal\":null,\"best\":\\d+}]");
        assertThat(sandbox.shell("snake campaign --puzzles .").err()).contains("do not go together");
        assertThat(sandbox.shell("snake play --puzzle 31").err()).contains("from 1 to 30");
        assertThat(sandbox.shell("snake play --puzzle 1 --stage 1").err()).contains("do not go together");
    }

    @Test
    void plainPlayUndoesAFatalMove() throws Exception {
        Sandbox sandbox = new Sandbox(home);
        Files.writeString(
                Files.createDirectory(home.resolve("own")).resolve("1.txt"),
                "goal: order\nstep: yes\nsilver: 3\ngold: 2\n######\n#XH12#\n#    #\n######\n");

        assertThat(sandbox.shell("echo u d w uu dd > keys; snake play --campaign own --stage 1 < keys")
                        .out())
                .contains("Not this time")
                .endsWith("Goal reached in 2 moves: gold\n");
    }

    @Test
    void aStageIsSharedOnceItIsWon() throws Exception {
        Sandbox sandbox = new Sandbox(home);
        Files.writeString(Files.createDirectory(home.resolve("mine")).resolve("a.txt"), SharedStages.TEXT);

        assertThat(sandbox.shell("snake share mine/a.txt").err()).contains("you have not won this stage");
        Sandbox.Result sent = sandbox.shell("echo sddwd | snake play --campaign mine --stage 1 > /dev/null;"
                + " echo ddd | snake play --stage-code $(snake share mine/a.txt)");

        assertThat(sent.err()).isEmpty();
        assertThat(sent.out()).endsWith("Goal reached in 3 moves: gold\n");
    }

    @Test
    void aDailyGameIsRacedUnderItsOwnRules() throws Exception {
        Sandbox sandbox = new Sandbox(home);
        sandbox.shell("snake play --daily 2027-01-01 --pilot greedy --record a.json");

        Sandbox.Result race = sandbox.shell("snake play --race $(snake share a.json) --pilot greedy --record b.json");

        assertThat(race.err()).isEmpty();
        assertThat(home.resolve("b.json")).hasSameTextualContentAs(home.resolve("a.json"));
        assertThat(sandbox.shell("snake play --race a.json --record a.json").err())
                .contains("will not write");
    }
}
