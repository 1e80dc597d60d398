package snake.app.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import snake.app.game.Replay;
import snake.app.game.Setup;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.Snake;
import snake.engine.View;

/** Plays games on one thread as fast as the engine goes, and remembers the moves of the latest. */
final class Trial {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final byte[] LETTERS = Replay.LETTERS.getBytes(US_ASCII);

    private final Setup setup;
    private final boolean plots;
    private final int maxMoves;
    private byte[] moves = new byte[1024];

    /** It remembers no more than {@code maxMoves} of a game. */
    Trial(Setup setup, boolean plots, int maxMoves) {
        this.setup = setup;
        this.plots = plots;
        this.maxMoves = maxMoves;
    }

    Result play(Entrant entrant, long seed) {
        long began = THREADS.getCurrentThreadCpuTime();
        Game game = Game.start(setup.level(), setup.rules(), seed);
        Snake snake = game.view(0).you();
        Pilot pilot = entrant.maker().apply(seed);
        List<Long> growth = new ArrayList<>();
        while (!game.isOver()) {
            if (!feed(game, pilot)) {
                game.forfeit(0, Outcome.STALLED);
                game.step();
            }
            while (plots && growth.size() < snake.length()) {
                growth.add(growth.size() < setup.rules().startLength() ? 0 : game.turn());
            }
        }
        return new Result(
                seed,
                snake.outcome().orElseThrow(),
                snake.length(),
                game.turn(),
                THREADS.getCurrentThreadCpuTime() - began,
                growth);
    }

    /** Plays up to the next meal or the end. Returns false if the pilot stalls first. */
    private boolean feed(Game game, Pilot pilot) {
        View view = game.view(0);
        Snake snake = view.you();
        int score = snake.score();
        long limit = game.turn() + view.level().stallLimit();
        if (moves.length < Math.min(limit, maxMoves)) {
            moves = Arrays.copyOf(moves, (int) Math.min(2 * limit, maxMoves));
        }
        byte[] log = moves;
        for (long turn = game.turn(); turn < limit; turn++) {
            Direction move = pilot.move(view);
            if (turn < log.length) {
                log[(int) turn] = LETTERS[move.ordinal()];
            }
            game.step(move);
            if (snake.score() != score || game.isOver()) {
                return true;
            }
        }
        return false;
    }

    /** The latest game's replay, to be put together when it is needed. One that is too long is left unfinished. */
    Supplier<Replay> replay(Entrant entrant, Result result) {
        int kept = (int) Math.min(result.moves(), maxMoves);
        Replay.Track track = new Replay.Track(
                entrant.name(), new String(moves, 0, kept, US_ASCII), kept == result.moves() ? result.outcome() : null);
        return () -> new Replay(setup.withPilot(entrant.name()), result.seed(), List.of(track), List.of())
                .at(Long.MAX_VALUE)
                .replay("");
    }
}
