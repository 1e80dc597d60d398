package snake.game.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Elimination;
import snake.engine.Game;
import snake.engine.GameListener;
import snake.engine.Snake;
import snake.game.replay.Replay;

/** Notes the moves and the food of a game. */
final class Recorder implements GameListener {
    private final Game game;
    private final List<Snake> snakes;
    private final List<StringBuilder> moves = new ArrayList<>();
    private final List<LastWords> words = new ArrayList<>();
    private final List<Cell> food = new ArrayList<>();
    private int total;

    Recorder(Game game) {
        this.game = game;
        snakes = game.snakes();
        for (int i = 0; i < snakes.size(); i++) {
            moves.add(new StringBuilder());
            words.add(new LastWords());
        }
        food.addAll(game.view(0).food());
        game.listen(this);
    }

    @Override
    public void foodAppeared(Cell cell) {
        if (!isFull()) {
            food.add(cell);
        }
    }

    /** To be called before the step. */
    void noteWords(int snake, String line) {
        words.get(snake).add(game.turn() + 1, line);
    }

    /** To be called after each step. A fatal move counts, but a snake that forfeits makes none. */
    void noteMoves() {
        if (isFull()) {
            return;
        }
        for (int i = 0; i < snakes.size(); i++) {
            Snake snake = snakes.get(i);
            Elimination end = snake.elimination().orElse(null);
            if (moves.get(i).length() < (end == null ? game.turn() : end.turn())) {
                moves.get(i).append(Replay.letter(snake.lastMove()));
                total++;
            }
        }
    }

    @Nullable
    Direction move(int snake, long turn) {
        return turn < moves.get(snake).length()
                ? Replay.direction(moves.get(snake).charAt((int) turn))
                : null;
    }

    boolean isFull() {
        return total >= Replay.MAX_MOVES;
    }

    List<Cell> food() {
        return Collections.unmodifiableList(food);
    }

    Replay.Track track(int snake, String name) {
        return new Replay.Track(
                name,
                moves.get(snake).toString(),
                isFull() ? null : snakes.get(snake).outcome().orElse(null),
                words.get(snake).byMove());
    }
}
