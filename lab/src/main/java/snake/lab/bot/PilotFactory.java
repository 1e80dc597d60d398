package snake.lab.bot;

import snake.engine.Pilot;
import snake.game.match.Controller;
import snake.game.match.ControllerFactory;
import snake.game.match.Match;
import snake.game.setup.BuiltInPilot;
import snake.game.setup.Player;

/** Makes pilots from their names on the command line, and lets them think on other threads. */
public interface PilotFactory extends ControllerFactory {
    PilotFactory BUILT_IN = (name, seed) -> BuiltInPilot.named(name).create();

    /** A fresh pilot for the game with this seed. It must be quick: a bot starts when it is first asked to move. */
    Pilot pilot(String source, long seed);

    @Override
    default Controller create(Player pilot, Match match, int snake) {
        Pilot made = pilot(pilot.source(), match.seed());
        if (made instanceof Bot bot) {
            bot.join(match);
        }
        return new ThreadedController(made, match.game().view(snake));
    }
}
