package snake.game.screen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.match.Names;
import snake.game.match.Trap;
import snake.game.replay.Replay;
import snake.game.scene.Scene;
import snake.game.text.Text;

/** What the viewer says of a replay besides its moves: where a snake was trapped, and what its bots wrote. */
final class ReplayNotes {
    private final Replay replay;
    private final List<String> names;
    private boolean searched;
    private @Nullable Trap trap;

    ReplayNotes(Replay replay) {
        this.replay = replay;
        names = Names.of(replay);
    }

    /** That of the {@link #loser}, if there is a proof. It is looked for only when needed, since that takes a moment. */
    @Nullable
    Trap trap() {
        if (!searched && loser() >= 0) {
            trap = Trap.find(replay, loser());
        }
        searched = true;
        return trap;
    }

    /** The first snake that went out, or -1. */
    int loser() {
        for (int snake = 0; snake < names.size(); snake++) {
            if (replay.snakes().get(snake).isLost()) {
                return snake;
            }
        }
        return -1;
    }

    String describe(Trap found) {
        return names.size() == 1 ? Text.capitalised(found.toString()) : names.get(found.snake()) + " was " + found;
    }

    /** The words for the latest moves, and last those for the move that comes after {@code turn}. */
    List<String> log(long turn) {
        List<String> log = new ArrayList<>();
        boolean any = false;
        for (long move = turn + 2 - Scene.LOG_LINES; move <= turn + 1; move++) {
            for (int snake = 0; snake < names.size(); snake++) {
                Replay.Track track = replay.snakes().get(snake);
                String words = track.wordsFor(move);
                any |= !track.words().isEmpty();
                if (!words.isEmpty()) {
                    log.add("move " + move + (names.size() == 1 ? "" : ", " + names.get(snake)) + ": " + words);
                }
            }
        }
        // A blank line keeps the log's room, so that the board stays where it is.
        return any && log.isEmpty() ? List.of("") : log;
    }
}
