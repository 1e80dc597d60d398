package snake.lab.serve;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import snake.engine.Outcome;
import snake.game.format.BattlesnakeRequest;

/** The snakes that are playing. Those whose games never end are forgotten, so that memory stays flat. */
final class ServedSnakes {
    static final int MAX_SNAKES = 256;
    static final long MAX_IDLE_NANOS = 2_000_000L * Serving.MAX_TIMEOUT;

    /** One server may play several snakes of a game. */
    private record Key(String game, String snake) {
        Key(BattlesnakeRequest request) {
            this(request.game().id(), request.you().identity().id());
        }
    }

    private record Playing(ServedSnake snake, long askedAt) {}

    private final Supplier<ServedSnake> maker;

    /** The one that has waited longest for a request comes first. */
    private final Map<Key, Playing> playing = new LinkedHashMap<>();

    ServedSnakes(Supplier<ServedSnake> maker) {
        this.maker = maker;
    }

    /** Any request may be a game's first. */
    synchronized ServedSnake of(BattlesnakeRequest request, long now) {
        Playing known = playing.remove(new Key(request));
        ServedSnake snake = known == null ? maker.get() : known.snake();
        playing.put(new Key(request), new Playing(snake, now));
        forgetOld(now);
        return snake;
    }

    synchronized void end(BattlesnakeRequest request, @Nullable Outcome outcome) {
        Playing known = playing.remove(new Key(request));
        if (known != null) {
            known.snake().end(outcome);
        }
    }

    synchronized void forgetOld(long now) {
        for (Iterator<Playing> oldest = playing.values().iterator(); oldest.hasNext(); ) {
            Playing next = oldest.next();
            if (playing.size() <= MAX_SNAKES && now - next.askedAt() < MAX_IDLE_NANOS) {
                return;
            }
            oldest.remove();
            next.snake().end(null);
        }
    }
}
