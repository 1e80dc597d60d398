package snake.app.bench;

import java.util.function.LongFunction;
import snake.engine.Pilot;

/**
 * A pilot under test.
 *
 * @param maker gives a fresh one for the game with a seed
 * @param repeats whether it plays the same game whenever it gets the same seed, so that no moves need be remembered
 */
public record Entrant(String name, LongFunction<Pilot> maker, boolean repeats) {}
