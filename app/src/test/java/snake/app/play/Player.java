package snake.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import snake.app.bot.Bots;
import snake.app.game.Mode;
import snake.app.game.Options;
import snake.app.scene.Command;
import snake.app.scene.Panel;
import snake.app.scene.Scene;
import snake.app.store.Disk;
import snake.app.store.Folders;
import snake.engine.Cell;

/** Drives a session as a player would, on a clock that moves only when told to. */
public final class Player {
    public final Session session;
    public final Disk disk;
    private long now;

    /** A newcomer, with a home of their own. */
    public Player() {
        this(Path.of("target", "homes", UUID.randomUUID().toString()));
    }

    public Player(Path home) {
        disk = new Disk(new Folders(home, home, home), "login");
        session = new Session(() -> now, disk, new Bots(Bots.DEFAULT_TIMEOUT));
    }

    /** Starts a game of this mode on seed 1, after {@code change} has had its say. */
    public Player plays(Mode mode, Consumer<Options> change) {
        Options options = new Options(mode);
        options.seed = 1L;
        change.accept(options);
        session.play(options.resolve());
        return this;
    }

    public Player plays(Mode mode) {
        return plays(mode, options -> {});
    }

    public Player types(String letters) {
        letters.chars().forEach(letter -> does(Command.Key.typing(letter)));
        return this;
    }

    public Player presses(String... keys) {
        Arrays.stream(keys).forEach(key -> does(new Command.Key(key)));
        return this;
    }

    public Player does(Command command) {
        session.handle(command);
        session.advance();
        return this;
    }

    /** Moves the menu's cursor to an entry. */
    public Player pointsAt(String label) {
        List<String> labels =
                scene().panel().entries().stream().map(Panel.Entry::label).toList();
        assertThat(labels).contains(label);
        while (scene().panel().selected() != labels.indexOf(label)) {
            presses("down");
        }
        return this;
    }

    public Player chooses(String label) {
        return pointsAt(label).presses("enter");
    }

    public Player waits(int millis) {
        for (int i = 0; i < millis; i++) {
            now += 1_000_000;
            session.advance();
        }
        return this;
    }

    /** Time passes with the program not running at all. */
    public Player stalls(int millis) {
        now += millis * 1_000_000L;
        session.advance();
        return this;
    }

    public Scene scene() {
        return session.scene();
    }

    public List<Cell> body() {
        return scene().board().snakes().get(0).body();
    }

    public Cell head() {
        return body().get(0);
    }

    /** The title of the menu, page or card; empty while a game has the screen to itself. */
    public String title() {
        return scene().panel() == null ? "" : scene().panel().title();
    }

    public String stat(String label) {
        return scene().status().stream()
                .filter(stat -> stat.label().equals(label))
                .map(Scene.Stat::value)
                .findFirst()
                .orElse("");
    }
}
