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
    public void ateBonus(int snake, Cell cell, int points) {
        lines.add(game.turn() + ": " + snake + " bonus " + points);
    }

    @Override
    public void atePoison(int snake, Cell cell) {
        lines.add(game.turn() + ": " + snake + " poison " + cell);
    }

    @Override
    public void teleported(int snake, Cell from, Cell to) {
        lines.add(game.turn() + ": " + snake + " from " + from + " to " + to);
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
