package snake.engine;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One snake sweeps the field along a cycle, eating what it meets. A won game is replaced by a new one. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class StepBenchmark {
    private static final int MOVES = 1000;

    @Param({"30", "300"})
    public int side;

    private Direction[] lap;
    private Game game;
    private int at;
    private long seed;

    @Setup
    public void setUp() {
        StringBuilder moves = new StringBuilder("R");
        for (int y = 0; y < side; y++) {
            moves.append((y % 2 == 0 ? "R" : "L").repeat(side - 2)).append(y < side - 1 ? "D" : "L");
        }
        lap = moves.append("U".repeat(side - 1))
                .chars()
                .mapToObj(Boards::direction)
                .toArray(Direction[]::new);
        restart();
    }

    private void restart() {
        Level level = Level.open(side, side).withSnake(Boards.cells(0, 0), Direction.RIGHT);
        game = Game.start(level, Rules.standard().withTailKills(true), seed++);
        at = 0;
    }

    @Benchmark
    @OperationsPerInvocation(MOVES)
    public long step() {
        for (int i = 0; i < MOVES; i++) {
            game.step(lap[at]);
            at = at + 1 == lap.length ? 0 : at + 1;
            if (game.isOver()) {
                restart();
            }
        }
        return game.turn();
    }
}
