package snake.engine;

import java.util.ArrayList;
import java.util.List;

/** Writes down a game's events, each after the turn at which it was heard. */
final class EventLog implements GameListener {
    private final List<String> lines = new ArrayList<>();
    private final Game game;

    private EventLog(Game game) {
        this.game = game;
    }

    static List<String> of(Game game) {
        EventLog log = new EventLog(game);
        game.listen(log);
        return log.lines;
    }

    @Override
    public void ate(int snake, Cell cell) {
        lines.add(game.turn() + ": " + snake + " ate " + cell);
    }

    @Override
    public void eliminated(int snake, Elimination elimination) {
        lines.add(game.turn() + ": " + snake + " out, " + elimination);
    }

    @Override
    public void foodAppeared(Cell cell) {
        lines.add(game.turn() + ": food " + cell);
    }
}
