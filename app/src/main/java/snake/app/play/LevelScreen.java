package snake.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import snake.app.game.Arena;
import snake.app.game.Match;
import snake.app.game.Options;
import snake.app.game.Text;
import snake.app.scene.Board;
import snake.app.scene.Motion;

/** Lists the levels, and previews the one under the cursor. */
final class LevelScreen extends Page {
    static final String OPEN = "open field";

    private final List<Arena> arenas;
    private final Consumer<@Nullable Arena> chosen;

    LevelScreen(Session session, Screen previous, Consumer<@Nullable Arena> chosen) {
        super(session, previous, "Levels", "choose");
        this.chosen = chosen;
        arenas = session.storage.levels();
        selected = arenas.stream().map(Arena::source).toList().indexOf(session.settings.level()) + 1;
    }

    @Override
    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        rows.add(Row.button(
                "Open field",
                "No obstacles. Your own levels go in " + session.storage.levelFolder(),
                () -> choose(null)));
        for (Arena arena : arenas) {
            String note = Text.size(arena.level())
                    + (Boolean.TRUE.equals(arena.wrap()) ? ", edges join" : "")
                    + (arena.author().isEmpty() ? "" : ", by " + arena.author());
            rows.add(Row.button(arena.name(), note, () -> choose(arena)));
        }
        return rows;
    }

    private void choose(@Nullable Arena arena) {
        session.set("level", arena == null ? "" : arena.source());
        chosen.accept(arena);
        back();
    }

    @Override
    Board preview() {
        Options options = new Options(session.settings.mode());
        options.arena = selected == 0 ? null : arenas.get(selected - 1);
        return new Stage(new Match(options.resolve(), 1)).board(Motion.STILL);
    }
}
