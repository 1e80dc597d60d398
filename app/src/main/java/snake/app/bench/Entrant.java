package snake.app.bench;

import java.util.function.LongFunction;
import snake.engine.Pilot;

/** A pilot under test. {@code maker} gives a fresh one for the game with a seed. */
public record Entrant(String name, LongFunction<Pilot> maker) {}
