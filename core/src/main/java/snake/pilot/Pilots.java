package snake.pilot;

import snake.engine.Pilot;
import snake.pilot.lanes.Cycle;

/** Makes the built-in pilots. Each serves one game, and its moves depend on nothing but what it sees. */
public final class Pilots {
    private Pilots() {}

    /** {@return the baseline: it heads for the nearest food by Manhattan distance, and soon traps itself} */
    public static Pilot greedy() {
        return new Greedy();
    }

    /** {@return the slow and sure baseline: it follows one fixed Hamiltonian cycle} */
    public static Pilot cycle() {
        return new Cycle(new Greedy());
    }

    /**
     * {@return the autopilot} From the start of a game on an open field with an even side, it always wins. A later
     * release may choose other moves.
     */
    public static Pilot planner() {
        return new Planner();
    }
}
