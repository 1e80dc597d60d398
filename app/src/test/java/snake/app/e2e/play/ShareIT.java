package snake.app.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;

class ShareIT {
    @TempDir
    Path home;

    @Test
    void aCodeStandsForItsReplayUnlessAFileHasItsName() throws Exception {
        Sandbox sandbox = new Sandbox(home);
        assertThat(sandbox.shell("snake share").err()).contains("there is no last game yet");
        sandbox.shell("echo ddddddddddddddddddddddddddddddddd | snake play --mode classic --seed 1 --record game.json");
        String valid = sandbox.shell("snake replay game.json --verify").out();
        String code = sandbox.shell("snake share").out().strip();

        assertThat(valid).startsWith("valid: ");
        assertThat(sandbox.shell("snake share game.json").out()).isEqualTo(code + "\n");
        assertThat(sandbox.shell("snake replay 'http://127.0.0.1/#" + code + ".' --verify --gif game.gif")
                        .out())
                .isEqualTo(valid);
        assertThat(home.resolve("game.gif")).isNotEmptyFile();

        Sandbox.Result cut = sandbox.shell("snake replay --verify " + code.substring(0, 20));
        assertThat(cut.err()).contains("cut off");
        assertThat(cut.status()).isEqualTo(1);
        assertThat(sandbox.shell("echo '{}' > " + code + "; snake replay --verify " + code)
                        .err())
                .contains(code + ": it has no 'format'");
    }
}
