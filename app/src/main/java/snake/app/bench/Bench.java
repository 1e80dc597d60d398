package snake.app.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import snake.app.game.Replay;
import snake.app.game.Roster;
import snake.app.game.Setup;
import snake.app.game.Text;
import snake.app.store.ReplayWriter;

/**
 * Plays every pilot on the same seeds, on several threads. Results are counted in the order of their seeds, so that not
 * even a rounding depends on the threads.
 */
public final class Bench {
    /** How far the threads may run ahead of a slow game, which bounds the results that wait for it. */
    private static final int MAX_LEAD = 4096;

    /** A pilot's worst game so far. */
    record Worst(Result result, Supplier<Replay> replay) {}

    final Setup setup;
    final long firstSeed;
    final List<Standing> standings = new ArrayList<>();
    final Map<Integer, Worst> worst = new ConcurrentHashMap<>();

    private final List<Setup> entrants;
    private final Roster roster;
    private final Set<String> troubled = new HashSet<>();
    private final List<String> troubles = new ArrayList<>();
    private final int games;
    private final SortedMap<Integer, List<Result>> waiting = new TreeMap<>();
    private @Nullable Path replays;
    private @Nullable Csv csv;
    private boolean plots;
    private int started;
    private int counted;
    private boolean stopped;
    private @Nullable Throwable failure;

    public Bench(Setup setup, List<String> pilots, Roster roster, long firstSeed, int games) {
        this.setup = setup;
        this.roster = roster;
        this.firstSeed = firstSeed;
        this.games = games;
        entrants = pilots.stream().map(setup::withPilot).toList();
        pilots.forEach(pilot -> standings.add(new Standing(pilot)));
    }

    public void writeReplaysTo(Path folder) {
        replays = folder;
    }

    public void writeRowsTo(Csv rows) {
        csv = rows;
    }

    public void noteGrowth() {
        plots = true;
    }

    /** Returns when all games are counted, or after {@link #stop}. {@code progress} is told the count now and then. */
    public synchronized void run(int threads, IntConsumer progress) throws IOException, InterruptedException {
        for (int i = 0; i < Math.min(threads, games); i++) {
            Thread thread = new Thread(this::work, "bench");
            thread.setDaemon(true);
            thread.start();
        }
        while (counted < games && !stopped) {
            progress.accept(counted + waiting.size());
            wait(100);
        }
        stopped = true;
        waiting.values().forEach(this::count);
        if (failure instanceof IOException io) {
            throw io;
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw new IllegalStateException(failure);
        }
    }

    /** Games that are under way are dropped. */
    public synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    /** The games that every pilot has finished. */
    public synchronized int games() {
        return counted;
    }

    private void work() {
        try {
            for (int game = claim(); game >= 0; game = claim()) {
                play(game);
            }
        } catch (IOException | InterruptedException | RuntimeException | Error problem) {
            synchronized (this) {
                failure = stopped ? failure : problem;
                stop();
            }
        }
    }

    private synchronized int claim() throws InterruptedException {
        while (!stopped && started - counted >= MAX_LEAD) {
            wait(10);
        }
        return stopped || started == games ? -1 : started++;
    }

    private void play(int game) throws IOException {
        List<Result> results = new ArrayList<>();
        Map<Integer, Worst> suspects = new HashMap<>();
        for (int pilot = 0; pilot < entrants.size(); pilot++) {
            Trial trial = new Trial(entrants.get(pilot), roster, firstSeed + game, plots, replays != null);
            Result result = trial.play();
            results.add(result);
            if (replays != null) {
                ReplayWriter.write(replays.resolve(fileName(pilot, result.seed())), trial.replay(result));
            }
            if (isWorst(pilot, result)) {
                suspects.put(pilot, new Worst(result, () -> trial.replay(result)));
            }
        }
        finish(game, results, suspects);
    }

    private boolean isWorst(int pilot, Result result) {
        Worst soFar = worst.get(pilot);
        return soFar == null || result.isWorseThan(soFar.result());
    }

    private synchronized void finish(int game, List<Result> results, Map<Integer, Worst> suspects) {
        if (stopped) {
            return;
        }
        suspects.forEach((pilot, suspect) -> {
            if (isWorst(pilot, suspect.result())) {
                worst.put(pilot, suspect);
            }
        });
        waiting.put(game, results);
        while (waiting.containsKey(counted)) {
            count(waiting.remove(counted));
        }
        if (counted == games) {
            notifyAll();
        }
    }

    private void count(List<Result> results) {
        for (int pilot = 0; pilot < results.size(); pilot++) {
            standings.get(pilot).add(results.get(pilot), results.get(0));
            if (csv != null) {
                csv.row(standings.get(pilot).name, results.get(pilot));
            }
            noteTrouble(pilot, results.get(pilot));
        }
        counted++;
    }

    /** One report for each pilot and outcome is enough: a broken bot tends to fail every game alike. */
    private void noteTrouble(int pilot, Result result) {
        if (!result.trouble().isEmpty() && troubled.add(pilot + " " + result.outcome())) {
            troubles.add(standings.get(pilot).name + ", seed " + result.seed() + ", " + result.outcome() + " after "
                    + Text.count(result.moves(), "move") + ": " + String.join("\n", result.trouble()));
        }
    }

    /** The reports of failed bots since the last call. */
    public synchronized List<String> takeTroubles() {
        List<String> taken = List.copyOf(troubles);
        troubles.clear();
        return taken;
    }

    /** A pilot's name may be a path or a command, so only its plain characters are used, after its number. */
    String fileName(int pilot, long seed) {
        String plain =
                standings.get(pilot).name.replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|-$", "");
        return (pilot + 1) + "-" + plain.substring(Math.max(0, plain.length() - 40)) + "-seed-" + seed + ".json";
    }

    /** The folder that holds every game's replay, if one was asked for. */
    @Nullable
    Path replays() {
        return replays;
    }
}
