package snake.lab.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PairingsTest {
    @Property(tries = 100, seed = "1")
    void thePartsTogetherPlayEachSeedFromEachSeatOnce(
            @ForAll @IntRange(min = 2, max = 9) int bots,
            @ForAll @IntRange(min = 1, max = 6) int seeds,
            @ForAll @IntRange(min = 1, max = 7) int parts,
            @ForAll boolean solo) {
        Pairings pairings = new Pairings(bots, solo ? seeds : 2 * seeds, solo);
        List<Pairings.Pairing> expected = new ArrayList<>();
        for (int round = 0; round < seeds; round++) {
            for (int first = 0; first < bots; first++) {
                for (int second = 0; second < bots; second++) {
                    if (solo == (first == second)) {
                        expected.add(new Pairings.Pairing(round, solo ? List.of(first) : List.of(first, second)));
                    }
                }
            }
        }
        List<Pairings.Pairing> played = new ArrayList<>();
        for (int part = 1; part <= parts; part++) {
            int[] share = pairings.order(new Part(part, parts)).toArray();
            assertThat(share.length).isBetween(expected.size() / parts - 2, expected.size() / parts + 2);
            for (int number : share) {
                played.add(pairings.get(number));
                assertThat(pairings.numberOf(pairings.get(number))).isEqualTo(number);
            }
        }
        assertThat(played).containsExactlyInAnyOrderElementsOf(expected);
    }
}
