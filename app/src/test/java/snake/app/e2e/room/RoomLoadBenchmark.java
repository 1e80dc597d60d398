package snake.app.e2e.room;

import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snake.app.e2e.Sandbox;
import snake.app.server.Hosting;
import snake.app.server.WireClient;
import snake.game.room.RoomCode;
import snake.game.room.RoomSettings;
import snake.game.setup.Options;

/** Loads one server with rooms of four. It measures the heap over many short matches, and then the moves of a long one. */
public final class RoomLoadBenchmark {
    private static final int PLAYERS = 4;
    private static final int MATCHES = 10;
    private static final int ON_TIME_MILLIS = 20;
    private static final long SECOND = 1_000_000_000L;
    private static final Options SHORT =
            RoomSettings.USUAL.with("size", "16x16").withRounds(1);
    private static final Options LONG = RoomSettings.USUAL.withRounds(99);

    private final class Table {
        final String code;
        final List<LoadPlayer> players = new ArrayList<>();
        int started;

        Table(String code) {
            this.code = code;
        }

        LoadPlayer maker() {
            return players.get(0);
        }

        void seat() {
            players.add(new LoadPlayer(http, site, code, players.isEmpty()));
        }

        boolean isSeated() {
            return players.stream().allMatch(player -> player.seated);
        }

        boolean isIdle() {
            return maker().matchesEnded == started && !waiting.contains(this);
        }

        void start(Options settings) {
            started++;
            maker().send("set\t" + WireClient.words(settings));
            maker().send("start");
        }

        /** A guest gives way to a new one, so that what a connection leaves behind would show in the heap too. */
        void playShortMatch() {
            players.remove(1).leave();
            maker().steers = true;
            seat();
            waiting.add(this);
            shortMatches++;
        }
    }

    private final HttpClient http =
            HttpClient.newBuilder().executor(Runnable::run).build();
    private final Sandbox sandbox;
    private final Process server;
    private final String site;
    private final List<Table> tables;

    /** Those whose short match starts once their new guest is in. */
    private final List<Table> waiting = new ArrayList<>();

    private int shortMatches;

    private RoomLoadBenchmark(Sandbox sandbox, Process server, int rooms) {
        this.sandbox = sandbox;
        this.server = server;
        site = Sandbox.firstLine(server);
        Random random = new Random(1);
        tables = Stream.generate(() -> RoomCode.random(random))
                .distinct()
                .limit(rooms)
                .map(Table::new)
                .toList();
    }

    /** The arguments are the rooms, 500 by default, and the seconds of the long match, 20 by default. */
    public static void main(String[] arguments) throws Exception {
        int rooms = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 500;
        int seconds = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 20;
        Sandbox sandbox = new Sandbox(Files.createTempDirectory("snake"));
        ProcessBuilder web = sandbox.builder(
                List.of(Sandbox.SNAKE, "web", "--port", "0", "--per-address", String.valueOf(Hosting.MAX_CONNECTIONS)));
        web.environment().put("JDK_JAVA_OPTIONS", "-Xmx256m");
        Process server = web.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        // The server must end after Ctrl-C too.
        Runtime.getRuntime().addShutdownHook(new Thread(server::destroyForcibly));
        new RoomLoadBenchmark(sandbox, server, rooms).measure(seconds);
    }

    private void measure(int seconds) {
        for (int player = 0; player < PLAYERS; player++) {
            inTurn(Table::seat);
            runUntil(() -> tables.stream().allMatch(Table::isSeated));
        }
        System.out.printf(Locale.ROOT, "%,d players in %,d rooms%n", PLAYERS * tables.size(), tables.size());
        LoadPlayer.tally = new LoadPlayer.Tally();
        for (int matches : List.of(1, MATCHES)) {
            playShortMatches(matches * tables.size());
            System.out.printf(Locale.ROOT, "heap after %,d matches: %.1f MB%n", shortMatches, liveHeap() / 1e6);
        }
        report("short matches, from a cold start", LoadPlayer.tally);

        inTurn(table -> {
            table.players.forEach(player -> player.steers = true);
            table.start(LONG);
        });
        // The countdown, in which nothing moves.
        runFor(3 * SECOND);
        LoadPlayer.tally = new LoadPlayer.Tally();
        Duration cpu = server.info().totalCpuDuration().orElseThrow();
        runFor(seconds * SECOND);
        LoadPlayer.Tally tally = LoadPlayer.tally;
        double playerSeconds = (double) PLAYERS * tables.size() * seconds;
        long moves = report("long match", tally);
        System.out.printf(
                Locale.ROOT,
                "each second: %.1f moves and %.0f bytes a player; the server uses %.0f%% of a core%n",
                moves / playerSeconds,
                tally.bytes.sum() / playerSeconds,
                server.info().totalCpuDuration().orElseThrow().minus(cpu).toMillis() / 10.0 / seconds);
    }

    /** Returns when so many have been played in all. Any free room takes the next, so a slow one holds nobody up. */
    private void playShortMatches(int total) {
        inTurn(Table::playShortMatch);
        runUntil(() -> {
            tables.stream().filter(Table::isIdle).limit(total - shortMatches).forEach(Table::playShortMatch);
            return shortMatches == total && tables.stream().allMatch(Table::isIdle);
        });
    }

    /** Spreads an action over a second, since real rooms do not keep step. */
    private void inTurn(Consumer<Table> action) {
        long began = System.nanoTime();
        for (int i = 0; i < tables.size(); i++) {
            long time = began + i * SECOND / tables.size();
            runUntil(() -> System.nanoTime() >= time);
            action.accept(tables.get(i));
        }
    }

    private void runFor(long nanos) {
        long end = System.nanoTime() + nanos;
        runUntil(() -> System.nanoTime() >= end);
    }

    private void runUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            long now = System.nanoTime();
            for (Table table : tables) {
                for (LoadPlayer player : table.players) {
                    if (player.failure != null) {
                        throw new IllegalStateException("room " + table.code + ": " + player.failure);
                    }
                    player.pingIfDue(now);
                }
            }
            List<Table> ready = waiting.stream().filter(Table::isSeated).toList();
            waiting.removeAll(ready);
            ready.forEach(table -> table.start(SHORT));
            LockSupport.parkNanos(SECOND / 200);
        }
    }

    /** In bytes. Counting the objects starts with a full collection. */
    private long liveHeap() {
        String jcmd = Path.of(Sandbox.JAVA).resolveSibling("jcmd").toString();
        CompletableFuture<String> histogram = CompletableFuture.supplyAsync(() -> {
            try {
                return sandbox.run("", List.of(jcmd, String.valueOf(server.pid()), "GC.class_histogram"))
                        .out();
            } catch (Exception failure) {
                throw new IllegalStateException(failure);
            }
        });
        runUntil(histogram::isDone);
        String text = histogram.join().strip();
        return Long.parseLong(text.substring(text.lastIndexOf(' ') + 1));
    }

    /** Returns the number of moves. */
    private static long report(String what, LoadPlayer.Tally tally) {
        long[] upTo = IntStream.range(0, tally.late.length())
                .mapToLong(tally.late::get)
                .toArray();
        Arrays.parallelPrefix(upTo, Long::sum);
        long moves = upTo[upTo.length - 1];
        System.out.printf(
                Locale.ROOT,
                "%s: %.2f%% of %,d moves within %d ms; 99%% within %d ms%n",
                what,
                100.0 * upTo[ON_TIME_MILLIS] / moves,
                moves,
                ON_TIME_MILLIS,
                Arrays.stream(upTo).filter(count -> count < 0.99 * moves).count());
        return moves;
    }
}
