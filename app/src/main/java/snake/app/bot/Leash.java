package snake.app.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * What a Java bot's code calls once {@link BotClasses} has rewritten it. Java cannot stop a thread from outside, so each of
 * the bot's loops and methods asks here whether to go on.
 */
public final class Leash {
    /** The bot that a thread is working for. */
    static final InheritableThreadLocal<@Nullable JavaBot> CURRENT = new InheritableThreadLocal<>();

    /** How many bots have failed and are still running. While none is, a check costs one read. */
    static final AtomicInteger PULLED = new AtomicInteger();

    /** An error, so that a bot's own {@code catch (Exception e)} lets it through. */
    static final class Stop extends Error {
        Stop(String why) {
            super(why);
        }
    }

    private static boolean diverted;

    private Leash() {}

    public static void check() {
        if (PULLED.get() > 0) {
            JavaBot bot = CURRENT.get();
            if (bot != null && bot.failure() != null) {
                throw new Stop("it was stopped");
            }
        }
    }

    @SuppressWarnings("DoNotCallSuggester") // Only rewritten code calls it.
    public static void exit(int status) {
        throw new Stop("it called exit(" + status + ")");
    }

    @SuppressWarnings("unused") // The receiver of the call that this one replaces.
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** From now on, what a bot prints goes to its log, and it reads no keys. Other threads notice nothing. */
    static synchronized void divertStreams() {
        if (diverted) {
            return;
        }
        diverted = true;
        System.setOut(divert(System.out));
        System.setErr(divert(System.err));
        InputStream keys = System.in;
        System.setIn(new InputStream() {
            @Override
            public int read() throws IOException {
                return CURRENT.get() == null ? keys.read() : -1;
            }

            @Override
            public int read(byte[] bytes, int from, int count) throws IOException {
                return CURRENT.get() == null ? keys.read(bytes, from, count) : -1;
            }
        });
    }

    private static PrintStream divert(PrintStream original) {
        OutputStream fork = new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int count) {
                JavaBot bot = CURRENT.get();
                if (bot == null) {
                    original.write(bytes, from, count);
                    original.flush();
                } else {
                    bot.log.write(bytes, from, count);
                }
            }
        };
        return new PrintStream(fork, true, UTF_8) {
            @Override
            public boolean checkError() {
                return original.checkError();
            }

            @Override
            public void close() {
                // A bot's try-with-resources must not silence the game.
            }
        };
    }
}
