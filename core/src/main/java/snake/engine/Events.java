package snake.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Holds a step's events back until the step is whole, so that no listener sees half a move. With no listener it keeps none. */
final class Events {
    private final Grid grid;
    private final List<GameListener> listeners = new ArrayList<>();
    private final List<Consumer<GameListener>> pending = new ArrayList<>();

    private boolean recording;

    Events(Grid grid) {
        this.grid = grid;
    }

    void add(GameListener listener) {
        listeners.add(listener);
    }

    /** Keeps the events from now until they are delivered. */
    void record() {
        recording = !listeners.isEmpty();
    }

    void ate(int snake, int cell) {
        if (recording) {
            pending.add(listener -> listener.ate(snake, grid.cell(cell)));
        }
    }

    void ateBonus(int snake, int cell, int points) {
        if (recording) {
            pending.add(listener -> listener.ateBonus(snake, grid.cell(cell), points));
        }
    }

    void atePoison(int snake, int cell) {
        if (recording) {
            pending.add(listener -> listener.atePoison(snake, grid.cell(cell)));
        }
    }

    void teleported(int snake, int from, int to) {
        if (recording) {
            pending.add(listener -> listener.teleported(snake, grid.cell(from), grid.cell(to)));
        }
    }

    void eliminated(Snake snake) {
        if (recording) {
            pending.add(listener ->
                    listener.eliminated(snake.number, snake.elimination().orElseThrow()));
        }
    }

    void foodAppeared(int cell) {
        if (recording) {
            pending.add(listener -> listener.foodAppeared(grid.cell(cell)));
        }
    }

    void deliver() {
        recording = false;
        if (pending.isEmpty()) {
            return;
        }
        // Copies, since a listener may throw or add another.
        List<Consumer<GameListener>> events = List.copyOf(pending);
        pending.clear();
        List.copyOf(listeners).forEach(listener -> events.forEach(event -> event.accept(listener)));
    }
}
