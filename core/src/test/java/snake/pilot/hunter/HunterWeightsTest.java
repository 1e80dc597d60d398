package snake.pilot.hunter;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.pilot.Games.duel;
import static snake.pilot.Games.play;
import static snake.pilot.Games.wins;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import snake.engine.Game;
import snake.engine.Level;
import snake.engine.Pilot;
import snake.engine.Position;
import snake.engine.Rules;
import snake.engine.Ruleset;
import snake.pilot.Games;
import snake.pilot.Pilots;

/** With very few positions to search, the hunter plays only as well as it judges them. */
@Tag("long")
class HunterWeightsTest {
    private static final int GAMES = 20;

    static List<Rules> rules() {
        Rules plain = Rules.standard().withStartLength(3);
        return List.of(
                plain,
                plain.withWrap(true),
                plain.withFoodCount(2).withRemains(true).withCloseIn(60),
                Rules.battlesnake(Ruleset.STANDARD),
                Rules.battlesnake(Ruleset.ROYALE).withShrinkEvery(10),
                Rules.battlesnake(Ruleset.WRAPPED),
                Rules.battlesnake(Ruleset.CONSTRICTOR));
    }

    private static Pilot hunter(int[] weights) {
        return new Hunter(Pilots.planner(), new Hunter.Budget(0, 40), weights, CrowdWeights.NETWORK);
    }

    /** An equal pilot wins 17 games of 20 about once in 800 tries. */
    @ParameterizedTest(name = "{index}")
    @MethodSource("rules")
    void itsWeightsBeatTheSameSearchWithNone(Rules rules) {
        int[] none = new int[2 * Features.COUNT];
        assertThat(wins(duel(9), rules, GAMES, () -> hunter(null), () -> hunter(none)))
                .isGreaterThanOrEqualTo(17);
    }

    /** Without a network it still sees crashes and meals. An equal pilot wins 30 games of 60 about once in 37,000 tries. */
    @ParameterizedTest
    @CsvSource({"STANDARD, 45", "ROYALE, 45", "WRAPPED, 30"})
    void itsNetworkBeatsThreeOfTheSameSearchWithNone(Ruleset ruleset, int least) {
        long wins = LongStream.rangeClosed(1, 3 * GAMES)
                .parallel()
                .mapToObj(seed -> Game.from(Position.of(Level.open(11, 11), 4), Rules.battlesnake(ruleset), seed))
                .map(game -> play(game, 3000, hunter(null), withoutNetwork(), withoutNetwork(), withoutNetwork()))
                .filter(Games::hasWon)
                .count();
        assertThat(wins).isGreaterThanOrEqualTo(least);
    }

    private static Pilot withoutNetwork() {
        return new Hunter(Pilots.planner(), new Hunter.Budget(0, 40), null, new int[0]);
    }
}
