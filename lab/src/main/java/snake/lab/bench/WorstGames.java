package snake.lab.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import snake.game.replay.Replay;
import snake.game.text.Text;
import snake.lab.command.Commands;
import snake.store.ReplayCache;

/** Says how to see each pilot's worst game. */
public record WorstGames(Bench bench, ReplayCache cache) {
    private static final int LEAD_IN = 10;

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        new TreeMap<>(bench.worst).forEach((pilot, worst) -> {
            Result result = worst.result();
            lines.add("");
            lines.add("Worst game of " + bench.standings.get(pilot).name + ": seed " + result.seed() + ", "
                    + (result.drawn() ? "draw" : result.isWon() ? result.outcome() : result.loss()) + " at length "
                    + result.length() + " after "
                    + Text.count(result.moves(), "move"));
            lines.add("  " + command(pilot, worst));
        });
        return lines;
    }

    /** A loss opens as a replay, just before its end. A win, or a loss that cannot be stored, is played again. */
    private String command(int pilot, Bench.Worst worst) {
        long seed = worst.result().seed();
        String again = Commands.play(bench.setup.withPilot(bench.standings.get(pilot).name), seed, List.of());
        Replay replay = worst.result().isWon() ? null : worst.replay().get();
        if (replay == null || replay.snakes().get(0).outcome() == null) {
            return again;
        }
        try {
            Path folder = bench.replays();
            String name = bench.fileName(pilot, seed);
            Path file = folder == null ? cache.keep(name, replay) : folder.resolve(name);
            String path = file.toString().startsWith("-") ? "./" + file : file.toString();
            return Commands.snake(List.of("replay", path, "--from", "-" + LEAD_IN));
        } catch (IOException unwritable) {
            return again;
        }
    }
}
