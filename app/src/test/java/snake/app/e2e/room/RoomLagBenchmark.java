package snake.app.e2e.room;

import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import snake.app.client.RoomAddress;
import snake.app.client.RoomServer;
import snake.app.e2e.Sandbox;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.View;
import snake.game.match.Match;
import snake.game.room.RoomSettings;
import snake.game.room.client.RoomClient;
import snake.game.room.client.RoomRound;

/** Plays in rooms through a {@link DelayingProxy}, and counts the turns that the server makes where the player saw them. */
public final class RoomLagBenchmark {
    private static final int ROOMS = 5;
    private static final int PLAYERS = 4;
    private static final long FRAME = 16_666_667;

    private record Line(int roundTrip, int jitter, boolean predicts) {}

    private static final List<Line> LINES = List.of(
            new Line(150, 30, true), new Line(300, 30, true), new Line(150, 30, false), new Line(300, 30, false));

    /** A key, and the board that was on the screen when it was pressed. */
    private record Turn(RoomRound round, long move, Cell head, Direction direction) {
        boolean wasReached() {
            return round.confirmed().move(round.own(), move) != null;
        }

        boolean wasMadeThere() {
            Match real = round.confirmed();
            Match again = new Match(real.setup(), real.seed());
            while (again.game().turn() < move) {
                long next = again.game().turn();
                again.stepWith(snake -> real.move(snake, next));
            }
            return real.move(round.own(), move) == direction
                    && again.game().view(round.own()).you().head().equals(head);
        }
    }

    /** Turns on every third move or so, and before a wall. The key comes at any moment of the move. */
    private static final class Player {
        final RoomClient client;
        final List<Turn> turns = new ArrayList<>();
        private final Random random;
        private Turn planned;
        private Turn latest;
        private long pressAt;
        private long seen = -1;

        Player(RoomClient client, Line line, Random random) {
            this.client = client;
            this.random = random;
            client.setPredicts(line.predicts());
        }

        /** As in the front ends, a key is handled before the frame that follows it, so it meets a board that is a frame old. */
        void frame(long now) {
            if (planned != null && now >= pressAt) {
                if (planned.round().turn(planned.direction())) {
                    turns.add(planned);
                    latest = planned;
                }
                planned = null;
            }
            client.update(now);
            if (client.farewell() != null) {
                throw new IllegalStateException(client.farewell().message());
            }
            RoomRound round = client.round();
            if (round == null || !round.isSteering() || round.shown().game().turn() == 0) {
                planned = null;
            } else if (round.shown().game().turn() != seen) {
                seen = round.shown().game().turn();
                planned = plan(round, round.shown().focus().view());
                pressAt = now + random.nextLong(round.tickNanos());
            }
        }

        private Turn plan(RoomRound round, View view) {
            Direction ahead = view.you().heading();
            boolean awaitsLatest = latest != null
                    && latest.round() == round
                    && latest.direction() != ahead
                    && seen < latest.move() + 6;
            List<Direction> ways = new ArrayList<>(view.safeMoves());
            boolean safe = ways.remove(ahead);
            return awaitsLatest || ways.isEmpty() || (safe && random.nextInt(3) > 0)
                    ? null
                    : new Turn(round, seen, view.you().head(), ways.get(random.nextInt(ways.size())));
        }
    }

    private RoomLagBenchmark() {}

    /** The one argument is the seconds to play; 45 by default. */
    public static void main(String[] arguments) throws Exception {
        int seconds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 45;
        Process server = new Sandbox(Files.createTempDirectory("snake"))
                .builder(List.of(Sandbox.JAVA, "-jar", Sandbox.JAR, "web", "--port", "0"))
                .start();
        try {
            measure(URI.create(Sandbox.firstLine(server)).getPort(), seconds);
        } finally {
            server.destroyForcibly();
        }
    }

    private static void measure(int port, int seconds) throws Exception {
        List<DelayingProxy> proxies = new ArrayList<>();
        List<Player> all = new ArrayList<>();
        for (Line line : LINES) {
            DelayingProxy proxy = new DelayingProxy(port, line.roundTrip(), line.jitter());
            proxies.add(proxy);
            seat(all, line, RoomAddress.parse("127.0.0.1:" + proxy.port()));
        }
        all.forEach(player -> player.turns.clear());
        proxies.forEach(DelayingProxy::resetCounts);
        long end = System.nanoTime() + seconds * 1_000_000_000L;
        while (System.nanoTime() < end) {
            frame(all);
        }
        System.out.println("round trip   prediction  turns  on the cell  bytes/s  packets/s");
        int each = ROOMS * PLAYERS;
        double playerSeconds = each * seconds;
        double[] bytes =
                proxies.stream().mapToDouble(proxy -> proxy.bytes.get()).toArray();
        double[] packets =
                proxies.stream().mapToDouble(proxy -> proxy.packets.get()).toArray();
        for (int i = 0; i < LINES.size(); i++) {
            Line line = LINES.get(i);
            List<Turn> turns = all.subList(i * each, (i + 1) * each).stream()
                    .flatMap(player -> player.turns.stream())
                    .filter(Turn::wasReached)
                    .toList();
            System.out.printf(
                    Locale.ROOT,
                    "%3d +-%2d ms  %-10s %6d %11.2f%% %8.0f %10.1f%n",
                    line.roundTrip(),
                    line.jitter(),
                    line.predicts() ? "on" : "off",
                    turns.size(),
                    100.0 * turns.stream().filter(Turn::wasMadeThere).count() / turns.size(),
                    bytes[i] / playerSeconds,
                    packets[i] / playerSeconds);
        }
    }

    /** Adds the players of one line's rooms, while those who are there already play on. */
    private static void seat(List<Player> all, Line line, RoomAddress address) {
        List<RoomClient> makers = new ArrayList<>();
        for (int room = 0; room < ROOMS; room++) {
            Random random = new Random(all.size());
            makers.add(RoomClient.make(
                    new RoomServer(address),
                    random,
                    "Maker",
                    RoomSettings.USUAL.withPeople(PLAYERS).withRounds(99)));
            all.add(new Player(makers.get(room), line, random));
        }
        for (RoomClient maker : makers) {
            while (!maker.isConnected()) {
                frame(all);
            }
            for (int guest = 1; guest < PLAYERS; guest++) {
                RoomClient client = RoomClient.join(new RoomServer(address), maker.code(), "Guest", "");
                all.add(new Player(client, line, new Random(all.size())));
            }
        }
    }

    private static void frame(List<Player> all) {
        long began = System.nanoTime();
        all.forEach(player -> player.frame(System.nanoTime()));
        LockSupport.parkNanos(began + FRAME - System.nanoTime());
    }
}
