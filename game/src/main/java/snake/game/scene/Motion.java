package snake.game.scene;

import java.util.List;
import snake.engine.Cell;

/**
 * How far along a board's animations are. A front end that does not animate can ignore it.
 *
 * @param progress from 0 as a move is made, to 1 when its glide ends
 * @param millis time played; it stands still in a pause
 * @param live whether the picture changes as time passes
 * @param foodShown false in the dark part of a blink
 * @param ending from 0 as the game ends, to 1 when that moment is over
 */
public record Motion(double progress, long millis, boolean live, boolean foodShown, List<Meal> meals, double ending) {
    public static final Motion STILL = new Motion(1, 0, false, true, List.of(), 1);

    /**
     * A recent meal or bonus.
     *
     * @param age from 0 to 1, where it stays once the moment of eating is over
     * @param swallowed how far down the eater's body it has gone, from 0 at the head to 1 where it is digested
     */
    public record Meal(Cell cell, double age, int snake, int points, double swallowed) {}
}
