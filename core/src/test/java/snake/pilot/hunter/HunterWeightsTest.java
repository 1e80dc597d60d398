package snake.pilot.hunter;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.pilot.Games.duel;
import static snake.pilot.Games.play;
import static snake.pilot.Games.wins;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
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
    private static final Hunter.Budget FEW = new Hunter.Budget(0, 40);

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

    private static Pilot hunter() {
        return new Hunter(Pilots.planner(), FEW, null, NetworkWeights.FITTED);
    }

    /** It still sees crashes and meals. */
    private static Pilot withoutWeights() {
        return new Hunter(Pilots.planner(), FEW, new int[2 * Features.COUNT], new int[0]);
    }

    private static Pilot withoutNetwork() {
        return new Hunter(Pilots.planner(), FEW, null, new int[0]);
    }

    /** An equal pilot wins 17 games of 20 about once in 800 tries. */
    @ParameterizedTest(name = "{index}")
    @MethodSource("rules")
    void itsWeightsBeatTheSameSearchWithNone(Rules rules) {
        assertThat(wins(duel(9), rules, GAMES, () -> hunter(), () -> withoutWeights()))
                .isGreaterThanOrEqualTo(17);
    }

    /** An equal pilot would win a quarter of the games. */
    @ParameterizedTest
    @EnumSource(names = {"STANDARD", "ROYALE", "WRAPPED"})
    void itsNetworkBeatsThreeOfTheSameSearchWithNone(Ruleset ruleset) {
        long wins = LongStream.rangeClosed(1, 3 * GAMES)
                .parallel()
                .mapToObj(seed -> Game.from(Position.of(Level.open(11, 11), 4), Rules.battlesnake(ruleset), seed))
                .map(game -> play(game, 3000, hunter(), withoutNetwork(), withoutNetwork(), withoutNetwork()))
                .filter(Games::hasWon)
                .count();
        assertThat(wins).isGreaterThanOrEqualTo(45);
    }
}
