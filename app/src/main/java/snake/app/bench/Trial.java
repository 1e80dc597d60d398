package snake.app.bench;

import java.util.ArrayList;
import java.util.List;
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
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.Snake;
import snake.engine.View;

/** One pilot's game on one seed, played as fast as the engine goes. */
final class Trial {
    /**
     * @param snakes the pilot's result, and then its rivals'
     * @param trouble why bots failed, with the ends of their logs
     */
    record Report(List<Result> snakes, List<String> trouble, boolean outOfMemory) {
        Result pilot() {
            return snakes.get(0);
        }
    }

    /** How much of a bot's game is remembered in case it proves the worst, when no replays were asked for. */
    private static final int SHORT_MEMORY = 4_000_000;

    private final Setup setup;
    private final Roster roster;
    private final long seed;
    private final boolean plots;
    private final StringBuilder moves = new StringBuilder();
    private final List<Long> growth = new ArrayList<>();
    private final CpuMeter cpu;
    private int maxMoves;
    private @Nullable Match versus;

    /** The pilot on trial has the first of the setup's seats. */
    Trial(Setup setup, Roster roster, long seed, boolean plots, boolean records) {
        this.setup = setup;
        this.roster = roster;
        this.seed = seed;
        this.plots = plots;
        cpu = new CpuMeter(setup.seats().size());
        maxMoves = records ? Replay.MAX_MOVES : 0;
    }

    Report play() {
        return setup.seats().size() > 1 ? playVersus() : playSolo();
    }

    /** The whole game is timed at once, since reading the clock takes longer than a quick pilot's move. */
    private Report playSolo() {
        Game game = Game.start(setup.level(), setup.rules(), seed);
        Pilot pilot = roster.hire(setup.seats().get(0), seed);
        if (!(pilot instanceof Bot bot)) {
            cpu.timed(0, () -> game.play(maxMoves == 0 && !plots ? pilot : view -> watch(view, pilot)));
            return new Report(List.of(result(game.view(0), game.turn(), false)), List.of(), false);
        }
        // A built-in pilot would play the same game again, but a bot might not.
        maxMoves = Math.max(maxMoves, SHORT_MEMORY);
        BotFailure failure = null;
        try {
            new Errand<>(bot, () -> cpu.timed(0, () -> game.play(view -> watch(view, bot)))).result();
        } catch (BotFailure failed) {
            failure = failed;
            game.forfeit(0, failed.outcome());
            game.step();
        } finally {
            cpu.add(0, bot.dismiss(game.view(0).you().outcome().orElse(null)));
        }
        return new Report(
                List.of(result(game.view(0), game.turn(), false)),
                failure == null ? List.of() : failure.report(bot),
                ranOutOfMemory(bot));
    }

    private static boolean ranOutOfMemory(@Nullable Bot bot) {
        BotFailure failure = bot == null ? null : bot.failure();
        return failure != null && failure.isOutOfMemory();
    }

    private Direction watch(View view, Pilot pilot) {
        noteGrowth(view);
        Direction move = pilot.move(view);
        if (moves.length() < maxMoves) {
            moves.append(Replay.letter(move));
        }
        return move;
    }

    private Report playVersus() {
        Match match = new Match(setup, seed).hiringFrom((name, game) -> cpu.metered(roster.hire(name, game)));
        versus = match;
        long[] made;
        try {
            made = playOut(match);
        } finally {
            match.dismissBots();
        }
        boolean nobodyWon = match.game().snakes().stream().noneMatch(Snake::isAlive);
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < made.length; i++) {
            results.add(result(
                    match.game().view(i),
                    made[i],
                    nobodyWon && made[i] == match.game().turn()));
        }
        return new Report(
                results, match.trouble(), match.seats().stream().anyMatch(seat -> ranOutOfMemory(seat.bot())));
    }

    /** Returns the moves that each snake made. A fatal move counts, but one that forfeits makes none on that turn. */
    private long[] playOut(Match match) {
        List<Seat> seats = match.seats();
        long[] made = new long[seats.size()];
        boolean[] out = new boolean[seats.size()];
        while (!match.game().isOver()) {
            noteGrowth(seats.get(0).view());
            match.step();
            for (int i = 0; i < made.length; i++) {
                Snake snake = seats.get(i).snake();
                Outcome outcome = snake.outcome().orElse(null);
                if (!out[i] && (snake.isAlive() || outcome == Outcome.WALL || outcome == Outcome.BODY)) {
                    made[i] = match.game().turn();
                }
                out[i] = outcome != null;
            }
        }
        return made;
    }

    private void noteGrowth(View view) {
        while (plots && growth.size() < view.you().length()) {
            growth.add(view.turn());
        }
    }

    private Result result(View view, long made, boolean drawn) {
        boolean onTrial = view.number() == 0;
        if (onTrial) {
            noteGrowth(view);
        }
        Snake snake = view.you();
        return new Result(
                seed,
                snake.outcome().orElseThrow(),
                drawn,
                snake.length(),
                made,
                cpu.nanos(view.number()),
                onTrial ? growth : List.of());
    }

    /** A game that is too long is left unfinished. */
    Replay replay(Result result) {
        if (versus != null) {
            return versus.replay("");
        }
        if (maxMoves == 0) {
            Trial again = new Trial(setup, roster, seed, false, false);
            again.maxMoves = SHORT_MEMORY;
            return again.replay(again.play().pilot());
        }
        Replay.Track track = new Replay.Track(
                setup.seats().get(0), moves.toString(), moves.length() == result.moves() ? result.outcome() : null);
        return new Replay(setup, seed, List.of(track), List.of())
                .at(Long.MAX_VALUE)
                .replay("");
    }
}
