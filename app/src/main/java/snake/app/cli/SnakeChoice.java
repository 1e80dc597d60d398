package snake.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snake.engine.Level;
import snake.game.match.Names;
import snake.game.replay.Imported;
import snake.game.replay.Replay;
import snake.game.setup.Player;
import snake.game.setup.Setup;
import snake.game.text.Text;
import snake.game.text.UsageException;

/** What {@code --snake} means: one of a replay's snakes. */
final class SnakeChoice {
    private SnakeChoice() {}

    /** From a name, or a number that counts from 1. With no choice, the first. */
    static int number(Replay replay, @Nullable String choice) {
        if (choice == null) {
            return 0;
        }
        List<String> names = Names.of(replay);
        if (choice.matches("[1-9]") && Integer.parseInt(choice) <= names.size()) {
            return Integer.parseInt(choice) - 1;
        }
        return names.indexOf(names.contains(choice) ? choice : Text.choose("snake", choice, names));
    }

    /** The same game with the chosen snake first, where it can be taken over. A recording lists its snakes in any order. */
    static Replay first(Replay replay, @Nullable String choice) {
        int chosen = number(replay, choice);
        if (chosen == 0) {
            return replay;
        }
        if (replay.imported().boards().size() <= replay.turns()) {
            // Where the seed places food, it depends on the snakes' order.
            throw new UsageException("--snake can choose whom to take over only in a Battlesnake recording");
        }
        List<Integer> order = new ArrayList<>(
                IntStream.range(0, replay.snakes().size()).boxed().toList());
        order.add(0, order.remove(chosen));
        Setup old = replay.setup();
        Level level = old.level().withoutSnakes();
        List<Player> players = new ArrayList<>();
        for (int snake : order) {
            level = level.withSnake(
                    old.level().bodies().get(snake), old.level().headings().get(snake));
            players.add(Player.of(
                    old.players().get(snake).source(), old.players().get(snake).name(), players.size()));
        }
        return new Replay(
                new Setup(
                        old.asked(), old.levelName(), level, old.rules(), old.pace(), old.speed(), players, old.seed()),
                replay.seed(),
                order.stream().map(replay.snakes()::get).toList(),
                replay.food(),
                new Imported(
                        replay.imported().boards(),
                        replay.imported().guessed().stream().map(order::indexOf).toList()));
    }
}
