package snake.app.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snake.app.game.Mode;
import snake.app.game.Options;
import snake.app.game.Referee;
import snake.app.game.Replay;
import snake.app.game.Roster;
import snake.engine.Direction;
import snake.engine.Level;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.pilot.Pilots;

class BenchTest {
    private static Bench bench(long seed, int games, Roster roster, String... pilots) {
        Options options = new Options(Mode.FILL);
        options.field = Level.open(6, 6);
        return new Bench(options.resolve(), List.of(pilots), roster, seed, games);
    }

    private static List<String> rows(long seed, int games, int threads) throws Exception {
        StringWriter text = new StringWriter();
        Bench bench = bench(seed, games, Roster.BUILT_IN, "greedy", "planner");
        bench.writeRowsTo(new Csv(new PrintWriter(text)));
        bench.run(threads, done -> {});
        return text.toString().lines().skip(1).toList();
    }

    @Test
    void resultsDependOnNeitherThreadsNorHowTheSeedsAreSplit() throws Exception {
        List<String> split = new ArrayList<>(rows(5, 30, 7));
        split.addAll(rows(35, 20, 3));
        assertThat(rows(5, 50, 1)).hasSize(100).isEqualTo(split);
    }

    @Test
    void aPilotThatNeverEatsStalls() throws Exception {
        Pilot avoider = view -> Stream.of(Direction.values())
                .filter(move -> view.safeMoves().contains(move)
                        && !view.food().contains(view.next(view.you().head(), move)))
                .findFirst()
                .orElseThrow();
        Bench bench = bench(1, 3, (name, seed) -> avoider, "x");
        bench.run(1, done -> {});
        assertThat(bench.standings.get(0).outcomes).isEqualTo(Map.of(Outcome.STALLED, 3L));
        assertThat(bench.standings.get(0).totalMoves).isEqualTo(3 * 360);
        Replay worst = bench.worst.get(0).replay().get();
        Referee.verify(worst);
        assertThat(worst.snakes().get(0).outcome()).isEqualTo(Outcome.STALLED);
    }

    /** For 1 to 5, t is 4.243 on 4 degrees of freedom. */
    @Test
    void statisticsAgreeWithTheTextbook() {
        Standing standing = new Standing("x");
        for (int moves : new int[] {5, 1, 4, 2, 3}) {
            Result result = new Result(moves, Outcome.WON, 9, moves, 0, List.of(), List.of());
            standing.add(result, new Result(moves, Outcome.WON, 9, 0, 0, List.of(), List.of()));
        }
        assertThat(standing.medianMovesToWin()).isEqualTo(3);
        assertThat(standing.movesToWin.margin()).isCloseTo(1.9632, within(1e-4));
        assertThat(standing.extraMoves.pValue()).isCloseTo(0.01324, within(1e-5));
        assertThat(standing.extraLength.pValue()).isOne();
    }

    @Test
    void aNameStaysTextInCsvAndSvg() throws Exception {
        assertThat(Csv.text("=a,\"b\"\n")).isEqualTo("\"'=a,\"\"b\"\"\\x0a\"");
        Bench bench = bench(1, 2, (name, seed) -> Pilots.greedy(), "<b>&\033", "planner");
        bench.noteGrowth();
        bench.run(1, done -> {});
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        Plot.write(bench, true, svg);
        org.w3c.dom.Document picture = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.toByteArray()));
        assertThat(picture.getDocumentElement().getTextContent()).contains("<b>&\\x1b", "planner");
    }
}
