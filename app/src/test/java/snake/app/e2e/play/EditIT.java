package snake.app.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;
import snake.app.e2e.Tmux;

class EditIT {
    private static final String TYPED = "// my first level\nname: Mine\n#####\n#>H.#\n#...#\n#...#\n#####\n";

    @TempDir
    Path home;

    @Test
    void aDraftSurvivesASignalAndIsSavedWithItsComment() throws Exception {
        Path file = Files.writeString(home.resolve("mine.txt"), TYPED);
        Tmux tmux = new Tmux(new Sandbox(home));
        try {
            tmux.enter("$S edit mine.txt; echo left$((1 + 1))").await("Mine");
            tmux.keys("Enter", "x").await("mirrored");
            tmux.signal("TERM");
            tmux.await("left2");
            assertThat(file).hasContent(TYPED);

            tmux.enter("$S edit").await("Mirror");
            tmux.keys("f").await("Saved to");

            assertThat(file).hasContent(TYPED.replaceFirst("#\\.\\.\\.#", "#.#.#"));
        } finally {
            tmux.close();
        }
    }

    @Test
    void whatCannotBeEditedIsRefused() throws Exception {
        Sandbox sandbox = new Sandbox(home);
        Files.writeString(home.resolve("bad.txt"), TYPED.replace("#>H.#", "#>HH#"));

        assertThat(sandbox.shell("snake edit bad.txt").err()).contains("bad.txt: line 4, column 4: a second head");
        assertThat(sandbox.shell("snake edit .").err()).contains("not a file");
        assertThat(sandbox.shell("snake edit spiral").err()).contains("needs a terminal, or --window");
    }
}
