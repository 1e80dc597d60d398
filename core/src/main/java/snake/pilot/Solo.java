package snake.pilot;

import org.jspecify.annotations.Nullable;

/** Chooses how a lone snake plays on: by the lanes if it lies on them, or else by getting there, or else by roving. */
final class Solo {
    private final Field field;
    private final Layouts layouts;
    private final Rover rover;
    private final SlipRoad slipRoad = new SlipRoad();
    private @Nullable Navigator navigator;

    Solo(Field field) {
        this.field = field;
        layouts = new Layouts(field);
        rover = new Rover(field);
    }

    /** The next cells to visit. Only the last may have food, so nothing that a path relies on changes on the way. */
    int[] plan(Body body, int[] food, long hunger) {
        if (navigator == null || !navigator.lanes.carries(body)) {
            Lanes lanes = layouts.carrying(body);
            navigator = lanes == null ? null : new Navigator(lanes);
        }
        if (navigator != null) {
            return navigator.plan(body, food);
        }
        boolean mayEat = hunger > body.length() || food.length > 1;
        for (int i = 0; i < 2; i++) {
            Lanes lanes = layouts.get(i);
            int[] path = lanes == null ? null : slipRoad.find(lanes, body, food, mayEat);
            if (path != null) {
                return path;
            }
        }
        // Where there are lanes to return to, it would rather not grow first.
        boolean hungry = layouts.get(0) == null || hunger > 2L * field.cells;
        int[] meal = hungry ? rover.meal(body, food, hunger) : null;
        return meal != null ? meal : rover.wander(body, food, hungry, hunger);
    }
}
