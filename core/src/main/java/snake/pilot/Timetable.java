package snake.pilot;

/** When each cell can be entered, and where the food lies. */
final class Timetable {
    final Body body;
    private final int[] opens;
    private final boolean[] food;

    Timetable(Field field, Body body, int[] foods) {
        this.body = body;
        opens = new int[field.cells];
        for (int i = 0; i < body.length(); i++) {
            // Where the tail cell is safe it opens a move sooner, unless it is the neck.
            boolean sooner = !field.tailKills && body.length() > 2;
            opens[body.cells()[i]] = body.release(i) - (sooner ? 1 : 0);
        }
        food = new boolean[field.cells];
        for (int cell : foods) {
            food[cell] = opens[cell] == 0;
        }
    }

    /** The first move on which the head may enter a cell, if the snake does not eat before. */
    int opens(int cell) {
        return opens[cell];
    }

    boolean isFree(int cell) {
        return opens[cell] == 0;
    }

    boolean isFood(int cell) {
        return food[cell];
    }
}
