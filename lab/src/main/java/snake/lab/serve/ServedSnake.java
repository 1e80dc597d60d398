package snake.lab.serve;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import snake.engine.Direction;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.View;
import snake.game.format.BattlesnakeRequest;
import snake.game.text.Text;
import snake.lab.bot.Bot;
import snake.lab.bot.BotFailure;
import snake.lab.bot.PilotTask;

/**
 * Our snake in one game. Its requests are worked through one after another on other threads, so a pilot that is late keeps
 * its view unchanged until it has answered, and then catches up.
 */
final class ServedSnake {
    private static final int MAX_BACKLOG = 64;

    /** After so many, it makes only safe moves. */
    private static final int MAX_FAILURES = 3;

    private final Serving serving;
    private final Executor threads;
    private final AtomicInteger backlog = new AtomicInteger();
    private final AtomicBoolean wasLate = new AtomicBoolean();
    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);
    private boolean ended;

    // Used by one task at a time.
    private @Nullable FollowedGame game;
    private @Nullable Pilot pilot;
    private int failures;

    ServedSnake(Serving serving, Executor threads) {
        this.serving = serving;
        this.threads = threads;
    }

    /**
     * {@code arrived} is the request's {@link System#nanoTime}.
     *
     * @throws IllegalArgumentException if the request shows no position that the rules allow
     */
    Direction move(BattlesnakeRequest request, long arrived) {
        long deadline = arrived + serving.patienceMillis(request) * 1_000_000L;
        try {
            return ask(request, deadline)
                    .get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)
                    .orElseGet(() -> SafeMove.of(request));
        } catch (TimeoutException late) {
            if (!wasLate.getAndSet(true)) {
                serving.notices().accept(place(request) + "the pilot is late; safe moves are made whenever it is");
            }
        } catch (ExecutionException unplayable) {
            // The safe move finds the same fault in the request, and says what it is.
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        return SafeMove.of(request);
    }

    private synchronized Future<Optional<Direction>> ask(BattlesnakeRequest request, long deadline) {
        if (ended || backlog.get() >= MAX_BACKLOG) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        backlog.incrementAndGet();
        CompletableFuture<Optional<Direction>> answer = last.handleAsync(
                (before, failed) -> {
                    backlog.decrementAndGet();
                    View view = follow(request);
                    boolean wanted = System.nanoTime() - deadline < 0
                            && view.you().outcome().isEmpty()
                            && failures < MAX_FAILURES;
                    return wanted ? think(request, view) : Optional.empty();
                },
                threads);
        last = answer;
        return answer;
    }

    /** A request that is not the next turn of the game begins a new one, with a new pilot. */
    private View follow(BattlesnakeRequest request) {
        FollowedGame followed = game;
        game = null;
        if (followed == null || !followed.follow(request)) {
            dismiss(null);
            followed = new FollowedGame(request);
        }
        game = followed;
        return followed.view();
    }

    private Optional<Direction> think(BattlesnakeRequest request, View view) {
        Pilot asked = pilot == null ? serving.pilot(request) : pilot;
        pilot = asked;
        try {
            return Optional.of(
                    asked instanceof Bot ? new PilotTask<>(asked, () -> asked.move(view)).result() : asked.move(view));
        } catch (RuntimeException failed) {
            failures++;
            serving.notices()
                    .accept(place(request)
                            + (failed instanceof BotFailure failure && asked instanceof Bot bot
                                    ? String.join("\n", failure.report(bot))
                                    : "the pilot threw " + failed));
            dismiss(null);
            return Optional.empty();
        }
    }

    private static String place(BattlesnakeRequest request) {
        return "game " + Text.brief(request.game().id()) + ", turn " + request.turn() + ": ";
    }

    /** Does not wait for the pilot to leave. */
    synchronized void end(@Nullable Outcome outcome) {
        ended = true;
        last = last.whenCompleteAsync((before, failed) -> dismiss(outcome), threads);
    }

    private void dismiss(@Nullable Outcome outcome) {
        if (pilot instanceof Bot bot) {
            threads.execute(() -> bot.dismiss(outcome));
        }
        pilot = null;
    }
}
