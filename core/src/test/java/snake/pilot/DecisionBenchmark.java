package snake.pilot;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import snake.engine.Direction;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Pilot;
import snake.engine.Rules;

/** The planner's slowest decisions in a whole game, from a cold start. JMH would warm up and average them away. */
public final class DecisionBenchmark {
    private DecisionBenchmark() {}

    public static void main(String[] arguments) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Game game = Game.start(Level.open(80, 50), Rules.standard().withTailKills(true), 1);
        Pilot pilot = Pilots.planner();
        long first = 0;
        long slowest = 0;
        while (!game.isOver()) {
            long began = threads.getCurrentThreadCpuTime();
            Direction move = pilot.move(game.view(0));
            long spent = threads.getCurrentThreadCpuTime() - began;
            if (game.turn() == 0) {
                first = spent;
            } else {
                slowest = Math.max(slowest, spent);
            }
            game.step(move);
        }
        System.out.printf(
                "first decision %.1f ms, slowest of the other %,d: %.1f ms%n",
                first / 1e6, game.turn() - 1, slowest / 1e6);
    }
}
