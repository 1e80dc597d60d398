package snake.game.setup;

import java.util.List;
import java.util.Locale;
import snake.engine.Pilot;
import snake.game.text.Text;
import snake.pilot.Pilots;

/** The pilots that ship with the game, by name. */
public enum BuiltInPilot {
    GREEDY,
    CYCLE,
    PLANNER,
    EASY,
    NORMAL,
    HARD,
    HUNTER;

    /** The one that Tab and the menu hand a lone snake to. */
    public static final BuiltInPilot AUTOPILOT = PLANNER;

    public static BuiltInPilot named(String name) {
        return Text.choose("pilot", name, List.of(values()));
    }

    /** Whether it can make use of time to think. */
    public boolean takesTime() {
        return this == HARD || this == HUNTER;
    }

    /** With 0 milliseconds for a move, or if it takes no time, a seed always gives the same game. */
    public Pilot create(int thinkMillis) {
        return thinkMillis > 0 && takesTime() ? Pilots.hunter(thinkMillis) : create();
    }

    public Pilot create() {
        return switch (this) {
            case GREEDY -> Pilots.greedy();
            case CYCLE -> Pilots.cycle();
            case PLANNER -> Pilots.planner();
            case EASY -> Pilots.easy();
            case NORMAL -> Pilots.normal();
            case HARD -> Pilots.hard();
            case HUNTER -> Pilots.hunter();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
