package snake.game.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Game;
import snake.engine.Snake;
import snake.engine.View;
import snake.game.match.EndingWords;
import snake.game.match.Match;
import snake.game.match.Seat;
import snake.game.scene.Board;
import snake.game.scene.Motion;
import snake.game.setup.Look;
import snake.game.setup.Scenery;

/** Describes a match for a scene: where things are, and how far its animations have come. */
final class BoardAnimator {
    private static final double MEAL_NANOS = 550e6;
    private static final double ENDING_NANOS = 900e6;
    private static final int MAX_MEALS = 8;
    private static final int BLINK_FRAMES = 11;
    private static final int SHOWN_FRAMES = 6;

    private record Meal(Cell cell, long time) {}

    private final Match match;
    private final Deque<Meal> meals = new ArrayDeque<>();
    private long movedAt;
    private long glide;

    boolean showsPlans;
    Scenery scenery = Scenery.NIGHT;

    /** A match whose first snake is drawn faintly until its game is over. Whoever sets it steps it. */
    @Nullable
    Match ghost;

    /** Foods that must be eaten in this order. */
    List<Cell> order = List.of();

    BoardAnimator(Match match) {
        this.match = match;
    }

    /** Notes a move made at {@code time}, which is to be shown over {@code glide} nanoseconds. */
    void moved(long time, long glide) {
        this.movedAt = time;
        this.glide = glide;
        for (Seat seat : match.seats()) {
            Cell meal = seat.meal();
            if (meal != null) {
                meals.addFirst(new Meal(meal, time));
            }
        }
        while (meals.size() > MAX_MEALS) {
            meals.removeLast();
        }
    }

    Board board(MoveTimer timer, boolean blinking) {
        long now = timer.now();
        List<Motion.Meal> recent = new ArrayList<>();
        for (Meal meal : meals) {
            if (now - meal.time() < MEAL_NANOS) {
                recent.add(new Motion.Meal(meal.cell(), (now - meal.time()) / MEAL_NANOS));
            }
        }
        boolean over = match.game().isOver();
        double ending = over && timer.isRunning() ? Math.min(1, (now - movedAt) / ENDING_NANOS) : 1;
        boolean live = timer.isRunning() && (!over || ending < 1);
        boolean blinks = live && !over && blinking && match.setup().mode().look() == Look.HANDHELD;
        boolean foodShown = !blinks || now * 60 / 1_000_000_000 % BLINK_FRAMES < SHOWN_FRAMES;
        double progress = now - movedAt >= glide ? 1 : Math.max(0, (double) (now - movedAt) / glide);
        return board(new Motion(progress, now / 1_000_000, live, foodShown, recent, ending));
    }

    Board board(Motion motion) {
        Game game = match.game();
        List<Board.Figure> figures = new ArrayList<>();
        for (Seat seat : match.seats()) {
            Snake snake = seat.snake();
            Cell crash = seat.isOnField() ? EndingWords.crash(snake) : null;
            figures.add(new Board.Figure(
                    seat.player().colour(),
                    seat.isOnField() ? snake.body() : List.of(),
                    snake.heading(),
                    seat.facing(),
                    seat.lastTail(),
                    seat.meal() != null,
                    snake.isAlive(),
                    crash,
                    showsPlans && snake.isAlive() ? seat.controller().plan() : List.of()));
        }
        View view = game.view(0);
        return new Board(view.level(), match.setup().mode().look(), view.topology(), figures, view.food(), motion);
    }
}
