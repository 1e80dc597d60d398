package snake.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.game.BotFailure;
import snake.app.game.Match;
import snake.app.game.Mode;
import snake.app.game.Options;
import snake.app.game.Roster;
import snake.app.scene.Action;
import snake.app.scene.Board;
import snake.app.scene.Command;
import snake.app.store.ReplayReader;
import snake.app.store.ReplayWriter;
import snake.engine.Cell;
import snake.engine.Direction;
import snake.engine.Level;
import snake.engine.Outcome;
import snake.engine.Pilot;
import snake.engine.Snake;
import snake.pilot.Pilots;

class VersusTest {
    @TempDir
    Path home;

    private static List<Direction> headings(Player player) {
        return player.scene().board().snakes().stream()
                .map(Board.Figure::heading)
                .toList();
    }

    @Property(tries = 200, seed = "1")
    void startsAreApartAndMirrored(
            @ForAll @IntRange(min = 2, max = 8) int snakes,
            @ForAll @IntRange(min = 6, max = 40) int width,
            @ForAll @IntRange(min = 6, max = 40) int height) {
        Options options = new Options(Mode.CLASSIC);
        options.field = Level.open(width, height);
        options.players = snakes;
        Match match = new Match(options.resolve(), 1);
        for (int i = 0; snakes % 2 == 0 && i < snakes / 2; i++) {
            Snake one = match.seats().get(i).snake();
            Snake other = match.seats().get(i + snakes / 2).snake();
            assertThat(other.head())
                    .isEqualTo(new Cell(
                            width - 1 - one.head().x(), height - 1 - one.head().y()));
            assertThat(other.heading()).isEqualTo(one.heading().opposite());
        }
        assertThat(match.seats()).hasSize(snakes);
    }

    @Test
    void twoPeopleShareAKeyboardOrUsePadsAndRoundsAreTallied() {
        Player player = new Player(home).chooses("Versus").chooses("People").chooses("Start");
        assertThat(player.scene().prompt()).contains("1: wasd", "2: arrows");
        assertThat(headings(player.types("s").presses("up").waits(130))).containsExactly(Direction.DOWN, Direction.UP);
        player.does(new Command.Pad(1, Action.RIGHT)).does(new Command.Pad(0, Action.RIGHT));
        assertThat(player.waits(5000).title()).isEqualTo("Snake 1 wins");
        assertThat(player.presses("enter").stat("Rounds")).isEqualTo("1:0");
        player.types("d").session.close();
        assertThat(new Player(home).chooses("Continue").stat("Rounds")).isEqualTo("1:0");
        assertThat(player.disk.scores()).isEmpty();
    }

    @Test
    void inStepPaceAMoveWaitsForEveryone() {
        Player player = new Player().plays(Mode.POCKET, options -> options.players = 2);
        Cell start = player.head();
        assertThat(player.types("d").head()).isEqualTo(start);
        assertThat(player.presses("left").head()).isEqualTo(start.next(Direction.RIGHT));
    }

    @Test
    void inStepPaceASecondKeyIsAChangeOfMind() {
        Player player = new Player().plays(Mode.POCKET, options -> options.players = 2);
        assertThat(headings(player.types("sd").presses("left")).get(0)).isEqualTo(Direction.RIGHT);
        assertThat(headings(player.types("w").presses("left")).get(0)).isEqualTo(Direction.UP);
    }

    @Test
    void aSavedGameWhoseBotHasGoneIsKept() {
        Options options = new Options(Mode.CLASSIC);
        options.versus.add("cmd:./gone");
        Match match = new Match(options.resolve()).hiringFrom((name, seed) -> Pilots.greedy());
        match.step();
        new Player(home).disk.save(match.save("me"));
        Player player = new Player(home).chooses("Continue");
        assertThat(player.scene().notices()).singleElement().asString().contains("cannot start the bot './gone'");
        assertThat(player.disk.savedGames()).hasSize(1);
    }

    @Property(tries = 60, seed = "1")
    void aGameOfManyReplaysExactly(@ForAll @IntRange(min = 2, max = 8) int snakes, @ForAll long seed)
            throws IOException {
        Options options = new Options(Mode.CLASSIC);
        options.field = Level.open(9, 9);
        options.food = 3;
        options.players = 0;
        IntStream.range(0, snakes)
                .forEach(i -> options.versus.add(i % 3 == 2 ? "quitter" : i == 0 ? "planner" : "greedy"));
        Pilot quitter = view -> {
            if (view.turn() == Math.floorMod(seed, 9)) {
                throw new BotFailure(Outcome.TIMEOUT, "");
            }
            return Pilots.greedy().move(view);
        };
        Match match = new Match(options.resolve(), seed)
                .hiringFrom((name, dice) -> name.equals("quitter") ? quitter : Roster.BUILT_IN.hire(name, dice));
        while (!match.game().isOver()) {
            match.step();
        }
        Path file = Path.of("target", "versus.json");
        ReplayWriter.write(file, match.replay("me"));
        assertThat(ReplayReader.read(file).at(Long.MAX_VALUE).replay("me").snakes())
                .isEqualTo(match.replay("me").snakes());
    }

    @Test
    void thePlannerBeatsGreedyInNineDuelsOfTen() {
        Options options = new Options(Mode.FILL);
        options.field = Level.open(20, 20);
        options.pilot = "planner";
        options.versus.add("greedy");
        int wins = 0;
        for (int seed = 1; seed <= 200; seed++) {
            Match match = new Match(options.resolve(), seed);
            while (!match.game().isOver()) {
                match.step();
            }
            wins += match.rounds().get(0);
        }
        assertThat(wins).isGreaterThanOrEqualTo(180);
    }
}
