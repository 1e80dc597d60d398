package snake.game.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How many rounds each snake has won. */
public record Rounds(List<Integer> wins) {
    public static Rounds none(int snakes) {
        return new Rounds(Collections.nCopies(snakes, 0));
    }

    /** These and the match, which counts once it is over. */
    public Rounds plus(Match match) {
        List<Integer> more = new ArrayList<>(wins);
        for (int i = 0; i < more.size() && match.game().isOver(); i++) {
            more.set(i, more.get(i) + (match.seats().get(i).snake().isAlive() ? 1 : 0));
        }
        return new Rounds(more);
    }

    /** The snake that has won so many, or -1. */
    public int winner(int target) {
        return Collections.max(wins) >= target ? wins.indexOf(Collections.max(wins)) : -1;
    }

    /** The number of the next, from 1. A drawn round is played again. */
    public int next() {
        return 1 + wins.stream().mapToInt(Integer::intValue).sum();
    }
}
