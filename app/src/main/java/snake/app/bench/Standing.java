package snake.app.bench;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import snake.engine.Outcome;

/** One pilot's results so far. It keeps no list of games, so a long run needs no more memory than a short one. */
final class Standing {
    final String name;
    final Sample length = new Sample();
    final Sample movesToWin = new Sample();
    final Map<Outcome, Long> outcomes = new EnumMap<>(Outcome.class);

    /** This pilot less the first, game by game. Moves count only where both won. */
    final Sample extraLength = new Sample();

    final Sample extraMoves = new Sample();

    /** For each length, from 1, the moves that it took in the games that got there. */
    final List<Sample> growth = new ArrayList<>();

    long totalMoves;
    long cpuNanos;

    private final SortedMap<Long, Long> winsByMoves = new TreeMap<>();

    Standing(String name) {
        this.name = name;
    }

    void add(Result result, Result first) {
        length.add(result.length());
        outcomes.merge(result.outcome(), 1L, Long::sum);
        totalMoves += result.moves();
        cpuNanos += result.cpuNanos();
        extraLength.add(result.length() - first.length());
        if (result.isWon()) {
            movesToWin.add((double) result.moves());
            winsByMoves.merge(result.moves(), 1L, Long::sum);
            if (first.isWon()) {
                extraMoves.add((double) (result.moves() - first.moves()));
            }
        }
        for (int i = 0; i < result.growth().size(); i++) {
            if (i == growth.size()) {
                growth.add(new Sample());
            }
            growth.get(i).add(result.growth().get(i).doubleValue());
        }
    }

    long wins() {
        return movesToWin.count();
    }

    /** NaN with no win. */
    double medianMovesToWin() {
        return (nth((wins() - 1) / 2) + nth(wins() / 2)) / 2;
    }

    private double nth(long index) {
        long passed = 0;
        for (Map.Entry<Long, Long> entry : winsByMoves.entrySet()) {
            passed += entry.getValue();
            if (passed > index) {
                return entry.getKey().doubleValue();
            }
        }
        return Double.NaN;
    }
}
