package snake.app.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import snake.engine.Game;

/** A game in the engine, with those who steer it. */
public final class Match {
    private final Setup setup;
    private final Game game;
    private final List<Seat> seats = new ArrayList<>();

    public Match(Setup setup) {
        this.setup = setup;
        game = Game.start(setup.level(), setup.rules(), setup.nextSeed());
        for (String owner : setup.seats()) {
            seats.add(new Seat(game.view(seats.size()), owner));
        }
    }

    public Setup setup() {
        return setup;
    }

    public Game game() {
        return game;
    }

    public List<Seat> seats() {
        return Collections.unmodifiableList(seats);
    }

    public boolean personSteers() {
        for (Seat seat : seats) {
            if (seat.isPerson() && (seat.snake().isAlive() || game.isOver())) {
                return true;
            }
        }
        return false;
    }

    public void step() {
        for (int i = 0; i < seats.size(); i++) {
            if (seats.get(i).snake().isAlive()) {
                seats.get(i).steer(game, i);
            }
        }
        game.step();
    }
}
