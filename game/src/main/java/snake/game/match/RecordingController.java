package snake.game.match;

import snake.engine.Game;
import snake.engine.Outcome;
import snake.game.replay.Replay;

/** Makes the moves of a replay's track. After the last, it forfeits if the snake did. */
record RecordingController(Replay.Track track) implements Controller {
    @Override
    public void steer(Game game, int snake) {
        Outcome forfeit = track.forfeit();
        if (game.turn() < track.moves().length()) {
            game.steer(snake, track.move((int) game.turn()));
        } else if (forfeit != null) {
            game.forfeit(snake, forfeit);
        }
    }
}
