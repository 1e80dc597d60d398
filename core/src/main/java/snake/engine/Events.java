package snake.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Holds a step's events back until the step is whole, so that no listener sees half a move. With no listener it keeps none. */
final class Events {
    private final Grid grid;
    private final List<GameListener> listeners = new ArrayList<>();
    private final List<Consumer<GameListener>> pending = new ArrayList<>();

    Events(Grid grid) {
        this.grid = grid;
    }

    void add(GameListener listener) {
        listeners.add(listener);
    }

    void ate(int snake, int cell) {
        if (!listeners.isEmpty()) {
            pending.add(listener -> listener.ate(snake, grid.cell(cell)));
        }
    }

    void eliminated(Snake snake) {
        if (!listeners.isEmpty()) {
            pending.add(listener ->
                    listener.eliminated(snake.number, snake.elimination().orElseThrow()));
        }
    }

    void foodAppeared(int cell) {
        if (!listeners.isEmpty()) {
            pending.add(listener -> listener.foodAppeared(grid.cell(cell)));
        }
    }

    void discard() {
        pending.clear();
    }

    void deliver() {
        if (pending.isEmpty()) {
            return;
        }
        // Copies, since a listener may throw or add another.
        List<Consumer<GameListener>> events = List.copyOf(pending);
        pending.clear();
        List.copyOf(listeners).forEach(listener -> events.forEach(event -> event.accept(listener)));
    }
}
