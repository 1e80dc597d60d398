package snake.app.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import snake.app.game.Bot;
import snake.app.game.BotFailure;
import snake.app.game.Errand;
import snake.app.game.Match;
import snake.app.game.Replay;
import snake.app.game.Roster;
import snake.app.game.Seat;
import snake.app.game.Setup;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Pilot;
import snake.engine.View;

/** One pilot's game on one seed, played as fast as the engine goes. */
final class Trial {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** How much of a bot's game is remembered in case it proves the worst, when no replays were asked for. */
    private static final int SHORT_MEMORY = 4_000_000;

    private final Setup setup;
    private final Roster roster;
    private final long seed;
    private final boolean plots;
    private final StringBuilder moves = new StringBuilder();
    private final List<Long> growth = new ArrayList<>();
    private int maxMoves;
    private long cpuNanos;
    private @Nullable Match versus;

    /** The pilot on trial has the first of the setup's seats. */
    Trial(Setup setup, Roster roster, long seed, boolean plots, boolean records) {
        this.setup = setup;
        this.roster = roster;
        this.seed = seed;
        this.plots = plots;
        maxMoves = records ? Replay.MAX_MOVES : 0;
    }

    Result play() {
        return timed(() -> setup.seats().size() > 1 ? playVersus() : playSolo()).withCpu(cpuNanos);
    }

    private <T> T timed(Supplier<T> work) {
        long began = THREADS.getCurrentThreadCpuTime();
        try {
            return work.get();
        } finally {
            long spent = THREADS.getCurrentThreadCpuTime() - began;
            cpuNanos += spent;
        }
    }

    private Result playSolo() {
        Game game = Game.start(setup.level(), setup.rules(), seed);
        Pilot pilot = roster.hire(setup.seats().get(0), seed);
        if (!(pilot instanceof Bot bot)) {
            game.play(maxMoves == 0 && !plots ? pilot : view -> watch(view, pilot));
            return result(game.view(0), List.of());
        }
        // A built-in pilot would play the same game again, but a bot might not.
        maxMoves = Math.max(maxMoves, SHORT_MEMORY);
        BotFailure failure = null;
        try {
            new Errand<>(bot, () -> timed(() -> game.play(view -> watch(view, bot)))).result();
        } catch (BotFailure failed) {
            failure = failed;
            game.forfeit(0, failed.outcome());
            game.step();
        }
        cpuNanos += bot.dismiss(game.view(0).you().outcome().orElseThrow());
        return result(game.view(0), failure == null ? List.of() : failure.report(bot));
    }

    private Direction watch(View view, Pilot pilot) {
        noteGrowth(view);
        Direction move = pilot.move(view);
        if (moves.length() < maxMoves) {
            moves.append(Replay.letter(move));
        }
        return move;
    }

    private Result playVersus() {
        Match match = new Match(setup, seed).hiringFrom(roster);
        versus = match;
        Seat first = match.seats().get(0);
        while (!match.game().isOver()) {
            noteGrowth(first.view());
            match.step();
        }
        cpuNanos += match.dismissBots();
        return result(first.view(), match.trouble());
    }

    private void noteGrowth(View view) {
        while (plots && growth.size() < view.you().length()) {
            growth.add(view.turn());
        }
    }

    private Result result(View view, List<String> trouble) {
        noteGrowth(view);
        return new Result(
                seed, view.you().outcome().orElseThrow(), view.you().length(), view.turn(), 0, growth, trouble);
    }

    /** A game that is too long is left unfinished. */
    Replay replay(Result result) {
        if (versus != null) {
            return versus.replay("");
        }
        if (maxMoves == 0) {
            Trial again = new Trial(setup, roster, seed, false, false);
            again.maxMoves = SHORT_MEMORY;
            return again.replay(again.play());
        }
        Replay.Track track = new Replay.Track(
                setup.seats().get(0), moves.toString(), moves.length() == result.moves() ? result.outcome() : null);
        return new Replay(setup, seed, List.of(track), List.of())
                .at(Long.MAX_VALUE)
                .replay("");
    }
}
