package snake.game.match;

import java.util.List;
import snake.engine.Cell;
import snake.engine.Game;
import snake.engine.Pilot;

/** Asks a pilot for each move when it is needed. */
record PilotController(Pilot pilot) implements Controller {
    @Override
    public void steer(Game game, int snake) {
        game.steer(snake, pilot.move(game.view(snake)));
    }

    @Override
    public List<Cell> plan() {
        return pilot.plan();
    }
}
