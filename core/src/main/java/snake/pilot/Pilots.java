package snake.pilot;

import snake.engine.Pilot;

/** Makes the built-in pilots. Each serves one game, and its moves depend on nothing but what it sees. */
public final class Pilots {
    private Pilots() {}

    /** {@return the baseline: it heads for the nearest food by Manhattan distance, and soon traps itself} */
    public static Pilot greedy() {
        return new Greedy();
    }
}
