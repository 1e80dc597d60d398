package snake.game.match;

import java.util.LinkedHashMap;
import java.util.Map;
import snake.game.replay.Replay;
import snake.game.text.Text;

/** The last line that a bot wrote for each move. Only the latest moves are kept, since a loss is explained by those. */
public final class LastWords {
    private static final int MAX_MOVES = 4000;
    private static final int MAX_CHARACTERS = 120;

    private final Map<Integer, String> lines = new LinkedHashMap<>();

    /** Moves count from 1. A blank line is not kept. */
    public void add(long move, String line) {
        if (line.isBlank() || move > Replay.MAX_MOVES) {
            return;
        }
        String shown = Text.printable(line.replace('\t', ' '));
        lines.put(
                (int) move,
                shown.length() <= MAX_CHARACTERS ? shown : Text.cut(shown, start -> start.length() <= MAX_CHARACTERS));
        if (lines.size() > MAX_MOVES) {
            lines.remove(lines.keySet().iterator().next());
        }
    }

    public Map<Integer, String> byMove() {
        return new LinkedHashMap<>(lines);
    }
}
