package snake.app.e2e.room;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Stands for a long line between two ports of this machine. It keeps the order of the bytes, as TCP does, and counts them. */
final class DelayingProxy implements AutoCloseable {
    final AtomicLong bytes = new AtomicLong();
    /** How many reads brought those bytes. On a real line, each would be a packet with headers of its own. */
    final AtomicLong packets = new AtomicLong();

    private final ServerSocket listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
    private final ScheduledExecutorService later = Executors.newSingleThreadScheduledExecutor(DelayingProxy::daemon);
    private final SplittableRandom seeds = new SplittableRandom(1);
    private final long oneWay;
    private final long spread;

    /** Each direction takes half the round trip, give or take half the jitter, evenly spread. */
    DelayingProxy(int target, int roundTripMillis, int jitterMillis) throws IOException {
        oneWay = roundTripMillis * 500_000L;
        spread = jitterMillis * 500_000L;
        start(() -> {
            while (!listener.isClosed()) {
                Socket near = listener.accept();
                Socket far = new Socket(InetAddress.getLoopbackAddress(), target);
                carry(near, far, seeds.split());
                carry(far, near, seeds.split());
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    void resetCounts() {
        bytes.set(0);
        packets.set(0);
    }

    private void carry(Socket from, Socket to, SplittableRandom random) throws IOException {
        to.setTcpNoDelay(true);
        InputStream in = from.getInputStream();
        start(() -> {
            byte[] buffer = new byte[65_536];
            long due = System.nanoTime();
            try {
                for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                    byte[] packet = Arrays.copyOf(buffer, length);
                    bytes.addAndGet(length);
                    packets.incrementAndGet();
                    // A tenth of a millisecond between two packets keeps the timer from swapping them.
                    due = Math.max(due + 100_000, System.nanoTime() + oneWay + random.nextLong(-spread, spread + 1));
                    at(due, () -> to.getOutputStream().write(packet));
                }
            } finally {
                at(due + 100_000, to::close);
            }
        });
    }

    private interface Work {
        void run() throws IOException;
    }

    private void at(long due, Work work) {
        var unused = later.schedule(() -> untilClosed(work), due - System.nanoTime(), TimeUnit.NANOSECONDS);
    }

    private static void start(Work work) {
        daemon(() -> untilClosed(work)).start();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }

    private static void untilClosed(Work work) {
        try {
            work.run();
        } catch (IOException closed) {
            // One end has hung up, which the other learns from its own socket.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
