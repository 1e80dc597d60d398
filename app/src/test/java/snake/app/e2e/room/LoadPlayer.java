package snake.app.e2e.room;

import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import snake.app.server.WireClient;

/** A player of {@link RoomLoadBenchmark}. It runs no engine, so that thousands of them leave the cores to the server. */
final class LoadPlayer implements WebSocket.Listener {
    private static final long MILLISECOND = 1_000_000;
    private static final long PING_EVERY = 500 * MILLISECOND;
    private static final String CLOCKWISE = "URDL";

    /** What all the players have seen. */
    static final class Tally {
        /** The moves, by the milliseconds that each came late, rounded up. The last place holds all later ones too. */
        final AtomicLongArray late = new AtomicLongArray(1001);

        /** Both ways, with the WebSocket's framing. */
        final LongAdder bytes = new LongAdder();
    }

    static volatile Tally tally = new Tally();

    private final StringBuilder partial = new StringBuilder();
    private CompletableFuture<WebSocket> sent;
    private String id;
    private String round;
    private int snake;
    private long due;
    private long pingAt;
    private boolean leaving;

    /** The earliest that the room's clock can have started on ours, so a move never seems less late than it was. */
    private long roomStart = Long.MIN_VALUE;

    private final long born = System.nanoTime();

    /** A player who does not steer soon meets a wall. */
    volatile boolean steers;

    volatile boolean seated;
    volatile boolean playing;
    volatile int matchesEnded;
    volatile String failure;

    LoadPlayer(HttpClient http, String site, String code, boolean makes) {
        synchronized (this) {
            sent = http.newWebSocketBuilder().buildAsync(WireClient.address(site, code), this);
            var unused = sent.exceptionally(fault -> {
                onError(null, fault);
                return null;
            });
            send(WireClient.hello(makes, "", "Player"));
        }
    }

    synchronized void send(String message) {
        tally.bytes.add(message.length() + 6);
        sent = sent.thenCompose(socket -> socket.sendText(message, true));
    }

    synchronized void pingIfDue(long now) {
        if (seated && now - born >= pingAt) {
            pingAt = now - born + PING_EVERY;
            send("ping\t" + (System.nanoTime() - born) / MILLISECOND + "\t0");
        }
    }

    synchronized void leave() {
        leaving = true;
        send("leave");
    }

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        long now = System.nanoTime() - born;
        partial.append(part);
        if (last) {
            tally.bytes.add(partial.length() + (partial.length() < 126 ? 2 : 4));
            read(partial.toString().split("\t", -1), now);
            partial.setLength(0);
        }
        socket.request(1);
        return null;
    }

    private synchronized void read(String[] fields, long now) {
        switch (fields[0]) {
            case "welcome" -> {
                id = fields[1];
                seated = true;
            }
            case "pong" -> roomStart = Math.max(roomStart, nanos(fields[1]) - nanos(fields[2]) - MILLISECOND);
            case "room" -> {
                boolean runs = fields[2].equals("1");
                matchesEnded = matchesEnded + (playing && !runs ? 1 : 0);
                playing = runs;
            }
            case "round" -> {
                round = fields[1];
                snake = -1;
                for (int i = 0; i < Integer.parseInt(fields[4]); i++) {
                    snake = fields[5 + 2 * i].equals(id) ? i : snake;
                }
                due = nanos(fields[fields.length - 1]);
            }
            case "m" -> move(Integer.parseInt(fields[1]), fields[2], nanos(fields[4]), now);
            case "bye", "notice" -> failure = leaving ? null : fields[1];
            default -> failure = "an unknown message: " + fields[0];
        }
    }

    private void move(int number, String letters, long nextDue, long now) {
        int worst = tally.late.length() - 1;
        long late = roomStart == Long.MIN_VALUE ? worst : (now - roomStart - due + MILLISECOND - 1) / MILLISECOND;
        tally.late.incrementAndGet((int) Math.min(worst, late));
        due = nextDue;
        int heading = snake < 0 ? -1 : CLOCKWISE.indexOf(letters.charAt(snake));
        if (steers && heading >= 0 && number % 3 == 1) {
            send("turn\t" + round + "\t" + (number + 1) + "\t" + CLOCKWISE.charAt((heading + 1) % 4));
        }
    }

    private static long nanos(String millis) {
        return Long.parseLong(millis) * MILLISECOND;
    }

    @Override
    public synchronized CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
        if (!leaving && failure == null) {
            failure = "closed with status " + status;
        }
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable fault) {
        failure = fault.toString();
    }
}
