package snake.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import snake.engine.Level;
import snake.game.match.ControllerFactory;
import snake.game.screen.Host;
import snake.game.screen.Session;
import snake.game.setup.Mode;
import snake.game.setup.Options;
import snake.game.storage.FileStorage;
import snake.game.text.UsageException;
import snake.web.check.MemoryHome;

class AddressTest {
    private final FileStorage storage = new MemoryHome().storage();
    private final Session session = new Session(() -> 0, storage, ControllerFactory.DIRECT);

    private Options options(String query) throws IOException {
        return Address.options(query, session, storage.levelFinder());
    }

    @Test
    void takesTheOptionsOfTheCommandLine() throws IOException {
        Options options = options("?mode=pocket&seed=%2D3&wrap&utm_source=chat");
        assertThat(options.mode).isEqualTo(Mode.POCKET);
        assertThat(options.seed).isEqualTo(-3);
        assertThat(options.resolve().rules().wrap()).isTrue();
        assertThat(options("?mode=handheld&no-wrap").resolve().rules().wrap()).isFalse();
        assertThat(options("?level=bars").resolve().level().walls()).isNotEmpty();
    }

    @Test
    void marksThatOtherSitesAddAskForNoGame() throws IOException {
        assertThat(options("")).isNull();
        assertThat(options("?&fbclid=x&utm_medium=%")).isNull();
    }

    @Test
    void aSeedMeansTheSameFieldOnAPhone() throws IOException {
        session.setHost(new Host() {
            @Override
            public Level fittingField() {
                return Level.open(13, 16);
            }
        });
        assertThat(options("?mode=classic").resolve().level().width()).isEqualTo(13);
        assertThat(options("?mode=classic&seed=1").resolve().level().width()).isEqualTo(30);
    }

    @Test
    void aRefusalNamesItsCause() {
        Map.of(
                        "?colour=red",
                        "unknown option 'colour'",
                        "?seed=%zz",
                        "broken % escape",
                        "?size=99999x99999",
                        "99999",
                        "?pilot=cmd:./bot",
                        "cmd:./bot",
                        "?size=9x9&level=bars",
                        "do not go together",
                        "?" + "wrap&".repeat(500),
                        "2,000 characters")
                .forEach((query, cause) -> assertThatThrownBy(() -> options(query))
                        .isInstanceOf(UsageException.class)
                        .hasMessageContaining(cause));
    }
}
