package snake.app.play;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import snake.app.game.Bot;
import snake.app.game.Ending;
import snake.app.game.Look;
import snake.app.game.Match;
import snake.app.game.Seat;
import snake.app.scene.Board;
import snake.app.scene.Motion;
import snake.app.scene.Panel;
import snake.app.scene.Scene;
import snake.engine.Cell;
import snake.engine.Game;
import snake.engine.Snake;
import snake.engine.View;

/** Describes a match for a scene: where things are, and how far its animations have come. */
final class Stage {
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

    Stage(Match match) {
        this.match = match;
    }

    /** Notes a move made at {@code time}, which is to be shown over {@code glide} nanoseconds. */
    void moved(long time, long glide) {
        this.movedAt = time;
        this.glide = glide;
        for (Seat seat : match.seats()) {
            if (seat.justAte()) {
                meals.addFirst(new Meal(seat.snake().head(), time));
            }
        }
        while (meals.size() > MAX_MEALS) {
            meals.removeLast();
        }
    }

    Board board(Metronome metronome, boolean blinking) {
        long now = metronome.now();
        List<Motion.Meal> recent = new ArrayList<>();
        for (Meal meal : meals) {
            if (now - meal.time() < MEAL_NANOS) {
                recent.add(new Motion.Meal(meal.cell(), (now - meal.time()) / MEAL_NANOS));
            }
        }
        boolean over = match.game().isOver();
        double ending = over && metronome.isRunning() ? Math.min(1, (now - movedAt) / ENDING_NANOS) : 1;
        boolean live = metronome.isRunning() && (!over || ending < 1);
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
            Cell crash = seat.isOnField() ? Ending.crash(seat.view()) : null;
            figures.add(new Board.Figure(
                    seat.isOnField() ? snake.body() : List.of(),
                    snake.heading(),
                    seat.facing(),
                    seat.lastTail(),
                    seat.justAte(),
                    snake.isAlive(),
                    crash,
                    showsPlans ? seat.plan() : List.of()));
        }
        View view = game.view(0);
        return new Board(view.level(), match.setup().mode().look(), view.rules().wrap(), figures, view.food(), motion);
    }

    /** The latest lines of a bot that has failed, or else of the first that has written any. */
    List<String> log() {
        List<String> log = List.of();
        for (Seat seat : match.seats()) {
            Bot bot = seat.bot();
            List<String> lines = bot == null ? List.of() : bot.log(Scene.LOG_LINES);
            if (!lines.isEmpty() && (log.isEmpty() || !seat.trouble().isEmpty())) {
                log = lines;
            }
        }
        return log;
    }

    List<Scene.Stat> status() {
        if (match.seats().size() > 1) {
            return List.of(
                    new Scene.Stat(
                            "Score",
                            tally(match.seats().stream()
                                    .map(seat -> seat.snake().score()))),
                    new Scene.Stat("Rounds", tally(match.rounds().stream())));
        }
        View view = match.game().view(0);
        int target = view.rules().targetLength();
        return List.of(
                new Scene.Stat("Score", Integer.toString(view.you().score())),
                new Scene.Stat("Length", view.you().length() + (target > 0 ? "/" + target : "")));
    }

    private static String tally(Stream<Integer> counts) {
        return counts.map(Object::toString).collect(joining(":"));
    }

    /** The card that says how the game ended, with {@code more} lines below. */
    Panel ending(List<String> more) {
        List<Seat> seats = match.seats();
        boolean solo = seats.size() == 1;
        String title =
                solo ? match.setup().mode().look().ending(seats.get(0).snake().isAlive()) : "A draw";
        List<String> lines = new ArrayList<>();
        for (int number = 1; number <= seats.size(); number++) {
            Seat seat = seats.get(number - 1);
            String who = solo ? "" : "Snake " + number + (seat.isPerson() ? "" : " (" + seat.pilotName() + ")") + ": ";
            // A crowd's card has room only for those that somebody cares about.
            if (seats.size() <= 4
                    || seat.isPerson()
                    || seat.bot() != null
                    || seat.snake().isAlive()) {
                lines.add(who + Ending.describe(seat));
            }
            title = !solo && seat.snake().isAlive() ? "Snake " + number + " wins" : title;
        }
        lines.addAll(more);
        return Panel.card(title, lines);
    }
}
