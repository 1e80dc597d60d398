package snake.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.app.game.Mode;
import snake.app.play.Player;

class SmallCardTest {
    @ParameterizedTest
    @CsvSource({"24, 9", "30, 10", "40, 12", "80, 24"})
    void theSeedOfTheSameGameAgainIsAlwaysShown(int columns, int rows) {
        Player player = new Player()
                .plays(Mode.BEANS, options -> {
                    options.seed = 123456789L;
                    options.food = 3;
                    options.length = 2;
                    options.wrap = false;
                })
                .types("dddsssdwwwww");

        assertThat(new Renderer(Capabilities.PLAIN)
                        .render(player.scene(), columns, rows)
                        .toString())
                .contains("Hit the wall", "--seed", "123456789");
    }
}
