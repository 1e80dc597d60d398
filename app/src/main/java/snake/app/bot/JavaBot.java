package snake.app.bot;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import snake.app.game.BotFailure;
import snake.app.game.Text;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.View;

/** A class that implements {@link Pilot}, run in our own process. */
final class JavaBot extends WatchedBot {
    private static final int MAX_PLAN = 2000;

    private final Constructor<? extends Pilot> constructor;
    private @Nullable Pilot pilot;

    /** The thread that is in the bot's code, if any. Guarded by this bot. */
    private @Nullable Thread runner;

    private boolean leashed;

    JavaBot(Constructor<? extends Pilot> constructor, int timeoutMillis) {
        super(timeoutMillis);
        this.constructor = constructor;
    }

    @Override
    public Direction move(View view) {
        return watched(() -> run(() -> {
            if (pilot == null) {
                pilot = constructor.newInstance();
            }
            return pilot.move(view);
        }));
    }

    @Override
    public List<Cell> plan() {
        return watched(() -> run(() -> pilot == null
                ? List.of()
                : List.copyOf(pilot.plan().stream().limit(MAX_PLAN).toList())));
    }

    private <T> T run(Callable<T> code) {
        enter();
        T result;
        try {
            result = code.call();
        } catch (Exception | Error thrown) {
            // It may be holding all the memory.
            pilot = null;
            throw describe(unwrap(thrown));
        } finally {
            exit();
        }
        if (result == null) {
            throw new BotFailure(Outcome.BOT_ERROR, "it returned null, not a direction");
        }
        return result;
    }

    private synchronized void enter() {
        runner = Thread.currentThread();
        Leash.CURRENT.set(this);
    }

    private synchronized void exit() {
        runner = null;
        Leash.CURRENT.set(null);
        Thread.interrupted();
        if (leashed) {
            leashed = false;
            Leash.PULLED.decrementAndGet();
        }
    }

    /** A constructor's or a static initialiser's own exception comes wrapped. */
    private static Throwable unwrap(Throwable thrown) {
        Throwable cause = thrown.getCause();
        return cause != null && (thrown instanceof InvocationTargetException || thrown instanceof LinkageError)
                ? unwrap(cause)
                : thrown;
    }

    private BotFailure describe(Throwable thrown) {

        String what = thrown instanceof Leash.Stop
                ? thrown.getMessage()
                : "it threw " + Text.brief(thrown.toString().replace("java.lang.", ""));
        return new BotFailure(Outcome.BOT_ERROR, what + place(" at ", thrown.getStackTrace()));
    }

    @Override
    synchronized String silence(String time) {
        return "it gave no answer in " + time + (runner == null ? "" : place("; it was at ", runner.getStackTrace()));
    }

    /** The innermost line of the bot's own code, after {@code lead}; or nothing. */
    private static String place(String lead, StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .filter(frame -> BotClasses.NAME.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0)
                .findFirst()
                .map(frame -> lead + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
    }

    @Override
    synchronized void abort() {
        if (runner != null && !leashed) {
            leashed = true;
            Leash.PULLED.incrementAndGet();
            runner.interrupt();
        }
    }

    @Override
    public long dismiss(@Nullable Outcome outcome) {
        retire();
        return 0;
    }
}
