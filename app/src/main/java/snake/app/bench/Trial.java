package snake.app.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import snake.app.game.Replay;
import snake.app.game.Setup;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.View;

/** One pilot's game on one seed, played as fast as the engine goes. */
final class Trial {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** How much of a game is remembered in case it proves the worst, when no replays were asked for. */
    private static final int SHORT_MEMORY = 4_000_000;

    private final Setup setup;
    private final Entrant entrant;
    private final long seed;
    private final int maxMoves;
    private final StringBuilder moves = new StringBuilder();
    private final List<Long> growth = new ArrayList<>();
    private final boolean plots;

    Trial(Setup setup, Entrant entrant, long seed, boolean plots, boolean records) {
        this.setup = setup;
        this.entrant = entrant;
        this.seed = seed;
        this.plots = plots;
        maxMoves = records ? Replay.MAX_MOVES : entrant.repeats() ? 0 : SHORT_MEMORY;
    }

    Result play() {
        long began = THREADS.getCurrentThreadCpuTime();
        Game game = Game.start(setup.level(), setup.rules(), seed);
        Pilot pilot = entrant.maker().apply(seed);
        Outcome outcome = game.play(maxMoves == 0 && !plots ? pilot : view -> watch(view, pilot));
        noteGrowth(game.view(0));
        return new Result(
                seed,
                outcome,
                game.view(0).you().length(),
                game.turn(),
                THREADS.getCurrentThreadCpuTime() - began,
                growth);
    }

    private Direction watch(View view, Pilot pilot) {
        noteGrowth(view);
        Direction move = pilot.move(view);
        if (moves.length() < maxMoves) {
            moves.append(Replay.LETTERS.charAt(move.ordinal()));
        }
        return move;
    }

    private void noteGrowth(View view) {
        while (plots && growth.size() < view.you().length()) {
            growth.add(view.turn());
        }
    }

    /** A game that is too long is left unfinished. */
    Replay replay(Result result) {
        if (maxMoves == 0) {
            Trial again = new Trial(setup, new Entrant(entrant.name(), entrant.maker(), false), seed, false, false);
            return again.replay(again.play());
        }
        Replay.Track track = new Replay.Track(
                entrant.name(), moves.toString(), moves.length() == result.moves() ? result.outcome() : null);
        return new Replay(setup.withPilot(entrant.name()), seed, List.of(track), List.of())
                .at(Long.MAX_VALUE)
                .replay("");
    }
}
