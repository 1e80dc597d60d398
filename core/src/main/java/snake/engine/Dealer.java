package snake.engine;

import java.util.Arrays;

/**
 * Deals cells from sequences that depend on the seed alone. Each thing dealt has a sequence of its own, so one that needs
 * several tries does not shift those after it. Stored replays depend on these sequences: never change them.
 */
final class Dealer {
    /** What is dealt. New kinds go last. */
    enum Kind {
        FOOD,
        BONUS,
        BRICK,
        POISON,
        HAZARD
    }

    /** How many cells of its sequence a thing tries. */
    static final int TRIES = 100;

    private final int[] dealt = new int[Kind.values().length];
    private final SeededRandom random = new SeededRandom();
    private long seed;

    void reset(long seed) {
        this.seed = seed;
        Arrays.fill(dealt, 0);
    }

    void reseed(long seed) {
        // Not the seed itself, or a fork with the game's own seed would foretell its food.
        this.seed = ~seed * 0x9E3779B97F4A7C15L;
    }

    void copyFrom(Dealer other) {
        seed = other.seed;
        System.arraycopy(other.dealt, 0, dealt, 0, dealt.length);
    }

    /** Turns to the sequence of the next thing of a kind. */
    void begin(Kind kind) {
        random.seed(seed, SeededRandom.DEALT + kind.ordinal(), dealt[kind.ordinal()]++);
    }

    int nextInt(int bound) {
        return random.nextInt(bound);
    }

    /** Any cell of the field, free or not. */
    int nextCell(Game game) {
        int width = game.level.width();
        int place = random.nextInt(width * game.level.height());
        return game.grid.index(place % width, place / width);
    }

    /** A free cell, of which there must be one. If it can, it has at least so many {@linkplain Grid#exits exits}. */
    int freeCell(Game game, Kind kind, int exits) {
        begin(kind);
        Grid grid = game.grid;
        for (int i = 0; i < TRIES; i++) {
            int cell = nextCell(game);
            if (grid.at(cell) >= 0 && grid.exits(cell) >= exits) {
                return cell;
            }
        }
        return grid.freeCell(random.nextInt(grid.freeCount()));
    }
}
