package snake.app.game;

import snake.engine.Pilot;

/** Makes pilots from their names on the command line. */
public interface Roster {
    Roster BUILT_IN = (name, seed) -> BuiltInPilot.named(name).create();

    /** A fresh pilot for the game with this seed. It must be quick: a bot starts when it is first asked to move. */
    Pilot hire(String name, long seed);

    /** The roster for continuing a saved game. Throws {@link IllegalArgumentException} if one of its bots has gone. */
    default Roster resuming(Setup setup) {
        return this;
    }
}
