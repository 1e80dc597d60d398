package snake.game.screen;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snake.engine.Twist;
import snake.engine.View;
import snake.game.match.EndingWords;
import snake.game.match.Match;
import snake.game.match.Rounds;
import snake.game.match.Seat;
import snake.game.scene.Panel;
import snake.game.scene.Scene;
import snake.game.setup.Look;

/** A match in words: its status line, its bots' log, and how it ended. */
record MatchSummary(Match match) {
    /** The latest lines of a bot that has failed, or else of the first that has written any. */
    List<String> log() {
        List<String> log = List.of();
        for (Seat seat : match.seats()) {
            List<String> lines = seat.controller().log(Scene.LOG_LINES);
            if (!lines.isEmpty()
                    && (log.isEmpty() || !seat.controller().trouble().isEmpty())) {
                log = lines;
            }
        }
        return log;
    }

    /** For a match with no round before it. */
    List<Scene.Stat> status() {
        return status(Rounds.none(match.seats().size()).plus(match));
    }

    List<Scene.Stat> status(Rounds rounds) {
        List<Scene.Stat> status = new ArrayList<>(standing(rounds));
        View view = match.game().view(0);
        view.movesLeft().ifPresent(left -> status.add(new Scene.Stat("Moves left", Long.toString(left))));
        // These looks have cells too narrow to show the countdown in.
        Look look = match.setup().mode().look();
        if (view.rules().has(Twist.BONUS) && (look == Look.BEANS || look == Look.POCKET)) {
            status.add(new Scene.Stat(
                    "Bonus",
                    view.bonus().map(bonus -> Integer.toString(bonus.points())).orElse("-")));
        }
        return status;
    }

    private List<Scene.Stat> standing(Rounds rounds) {
        if (match.seats().size() > 1) {
            return List.of(
                    new Scene.Stat(
                            "Score",
                            tally(match.seats().stream()
                                    .map(seat -> seat.snake().score()))),
                    new Scene.Stat("Rounds", tally(rounds.wins().stream())));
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
        if (solo
                && seats.get(0).snake().isAlive()
                && match.game().view(0).movesLeft().orElse(1) == 0) {
            title = "Finished";
        }
        List<String> lines = new ArrayList<>();
        for (int number = 1; number <= seats.size(); number++) {
            Seat seat = seats.get(number - 1);
            String who = solo
                    ? ""
                    : "Snake " + number
                            + (seat.isPerson() ? "" : " (" + seat.pilot().name() + ")") + ": ";
            // A crowd's card has room only for those that somebody cares about.
            if (seats.size() <= 4
                    || seat.isPerson()
                    || seat.hasRunningBot()
                    || seat.snake().isAlive()) {
                lines.add(who + EndingWords.describe(seat));
            }
            title = !solo && seat.snake().isAlive() ? "Snake " + number + " wins" : title;
        }
        lines.addAll(more);
        return Panel.card(title, lines);
    }
}
