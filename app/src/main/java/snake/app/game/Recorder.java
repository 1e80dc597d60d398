package snake.app.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import snake.engine.Cell;
import snake.engine.Game;
import snake.engine.Outcome;
import snake.engine.Snake;
import snake.engine.View;

/** Notes the moves and the food of a game. */
final class Recorder {

    private final View view;
    private final List<Snake> snakes;
    private final List<StringBuilder> moves = new ArrayList<>();
    private final List<Cell> food = new ArrayList<>();
    private final boolean[] out;
    private long turn;

    private int total;

    Recorder(Game game) {
        view = game.view(0);
        snakes = game.snakes();
        out = new boolean[snakes.size()];
        snakes.forEach(snake -> moves.add(new StringBuilder()));
        food.addAll(view.food());
    }

    /** To be called after each step. */
    void note() {
        if (isFull()) {
            return;
        }
        int meals = 0;
        for (int i = 0; i < out.length; i++) {
            Snake snake = snakes.get(i);
            Outcome outcome = snake.outcome().orElse(null);
            boolean moved = snake.isAlive() || outcome == Outcome.WALL || outcome == Outcome.BODY;
            if (!out[i] && moved && view.turn() > turn) {
                moves.get(i).append(Replay.letter(snake.heading()));
                total++;
            }
            out[i] = outcome != null;
            meals += snake.score();
        }
        turn = view.turn();
        int known = food.size() - meals;
        if (known < view.rules().foodCount()) {
            List<Cell> lying = view.food();
            food.addAll(lying.subList(known, lying.size()));
        }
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
                isFull() ? null : snakes.get(snake).outcome().orElse(null));
    }
}
