package snake.game.match;

import snake.game.setup.BuiltInPilot;
import snake.game.setup.Player;
import snake.game.setup.Setup;
import snake.game.setup.ThinkingTime;

/** Puts pilots to work. Each platform has its own way to let them think while the screen goes on. */
public interface ControllerFactory {
    /** Built-in pilots alone, asked on the caller's thread. */
    ControllerFactory DIRECT = (pilot, match, snake) ->
            new PilotController(BuiltInPilot.named(pilot.source()).create(ThinkingTime.of(match.setup())));

    /** A fresh controller for one snake of a match. It must be quick: a bot starts when it is first asked to move. */
    Controller create(Player pilot, Match match, int snake);

    /** The factory for continuing a saved game. Throws {@link UsageException} if one of its bots has gone. */
    default ControllerFactory resuming(Setup setup) {
        return this;
    }
}
