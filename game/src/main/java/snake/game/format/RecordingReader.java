package snake.game.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snake.engine.Outcome;
import snake.game.replay.Replay;
import snake.game.text.Text;

/** Reads what Battlesnake's official CLI writes: a line for the game, one for each turn, and one for the result. */
public final class RecordingReader {
    private static final int START_BYTES = 4096;

    private final List<BattlesnakeRequest> turns = new ArrayList<>();
    private final Map<String, Outcome> forfeits = new HashMap<>();
    private String winner = "";
    private @Nullable Boolean isDraw;

    private RecordingReader() {}

    /** Only its first line has a rule set at the top level. */
    public static boolean recognises(byte[] bytes) {
        JsonCursor in = new JsonCursor(Arrays.copyOf(bytes, Math.min(bytes.length, START_BYTES)), true);
        Set<String> fields = new HashSet<>();
        try {
            in.object(field -> {
                fields.add(field);
                in.skip();
            });
            return fields.contains("ruleset") && !fields.contains("format");
        } catch (IOException | IllegalArgumentException other) {
            return false;
        }
    }

    /** Refuses a recording unless the engine agrees with every turn. */
    public static Recording read(String file, byte[] bytes) throws IOException {
        RecordingReader reader = new RecordingReader();
        try {
            reader.lines(Text.lines(TextBytes.decode(bytes, other -> new String(other, StandardCharsets.ISO_8859_1))));
            Replay replay = new RecordedMoves(reader.turns, reader.forfeits).replay();
            reader.checkResult(replay);
            return new Recording(reader.turns, replay);
        } catch (IllegalArgumentException refusal) {
            throw new BadFile(file, refusal.getMessage());
        }
    }

    private void lines(List<String> lines) {
        boolean first = true;
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isBlank()) {
                try {
                    line(lines.get(i), first);
                } catch (IllegalArgumentException refusal) {
                    // Each line is read as a text of its own.
                    String problem = String.valueOf(refusal.getMessage());
                    throw new IllegalArgumentException(
                            "line " + (i + 1) + problem.substring(problem.indexOf(',')), refusal);
                }
                first = false;
            }
        }
        if (turns.isEmpty() || isDraw == null) {
            throw new IllegalArgumentException(
                    turns.isEmpty()
                            ? "it has no turn"
                            : "it is cut off: no line with the result follows turn " + (turns.size() - 1));
        }
    }

    private void line(String line, boolean first) {
        byte[] bytes = line.getBytes(StandardCharsets.UTF_8);
        if (!first && isDraw == null && !line.contains("\"isDraw\":")) {
            turns.add(RequestReader.read(bytes));
            return;
        }
        JsonCursor in = new JsonCursor(bytes, false);
        try {
            if (isDraw != null) {
                throw new IllegalArgumentException("there is more after the result");
            }
            in.object(field -> {
                switch (field) {
                    case "winnerId" -> winner = in.text();
                    case "isDraw" -> isDraw = in.flag();
                    case "forfeits" ->
                        in.object(id -> forfeits.put(
                                id, in.choice(List.of(Outcome.STALLED, Outcome.TIMEOUT, Outcome.BOT_ERROR))));
                    default -> in.skip();
                }
            });
            if (!in.isAtEnd()) {
                throw new IllegalArgumentException("a line must hold one object");
            }
        } catch (IOException | IllegalArgumentException refusal) {
            throw new IllegalArgumentException(in.explain(refusal), refusal);
        }
    }

    private void checkResult(Replay replay) {
        int won = winner(replay);
        if (!winner.equals(
                        won < 0 ? "" : turns.get(0).snakes().get(won).identity().id())
                || !Objects.equals(isDraw, isDraw(replay))) {
            throw new IllegalArgumentException(
                    "the result disagrees with turn " + (turns.size() - 1) + ", after which " + result(replay));
        }
    }

    /** Such as "it is a draw". */
    public static String result(Replay replay) {
        int won = winner(replay);
        if (won >= 0) {
            return Text.brief(replay.snakes().get(won).name()) + " wins";
        }
        return isDraw(replay)
                ? "it is a draw"
                : replay.snakes().stream().allMatch(Replay.Track::isLost)
                        ? "the snake is out"
                        : "the game is unfinished";
    }

    static int winner(Replay replay) {
        return replay.snakes().stream()
                .map(track -> track.outcome() == Outcome.WON)
                .toList()
                .indexOf(true);
    }

    static boolean isDraw(Replay replay) {
        return replay.snakes().size() > 1 && replay.snakes().stream().allMatch(Replay.Track::isLost);
    }
}
