package snake.engine;

import java.util.Arrays;

/**
 * A game in progress, described so that {@link Game#from} can play on from it. A {@link Level} gives the walls, the food and
 * the snakes' bodies and headings, and this adds what a drawing cannot show. Immutable.
 *
 * <pre>{@code
 * Position position = Position.of(Level.parse("XXH..\n....$")).withTurn(40).withScore(0, 2).withGrowth(0, 1);
 * Game game = Game.from(position, Rules.standard(), 7);
 * }</pre>
 */
public final class Position {
    private static final int BY_THE_RULES = -1;

    final Level level;
    final long turn;
    private final int[] scores;
    private final int[] growths;

    private Position(Level level, long turn, int[] scores, int[] growths) {
        this.level = level;
        this.turn = turn;
        this.scores = scores;
        this.growths = growths;
    }

    /**
     * {@return the position at which a game on a level starts} No move is made and no meal eaten, and a snake shorter than
     * {@link Rules#startLength} is yet to grow to it.
     *
     * @param level the field, with the snakes and the food where they now lie
     */
    public static Position of(Level level) {
        int[] growths = new int[Math.max(1, level.bodies().size())];
        Arrays.fill(growths, BY_THE_RULES);
        return new Position(level, 0, new int[growths.length], growths);
    }

    /**
     * {@return this position with another {@link Game#turn}}
     *
     * @param turn the number of moves made so far
     */
    public Position withTurn(long turn) {
        if (turn < 0) {
            throw new IllegalArgumentException("the turn must be 0 or more, not " + turn);
        }
        return new Position(level, turn, scores, growths);
    }

    /**
     * {@return this position with another {@link Snake#score}, and as many meals, for one snake}
     *
     * @param snake the snake's number, from 0
     * @param score 0 or more
     */
    public Position withScore(int snake, int score) {
        Limits.check("a score", score, 0, Limits.MAX_SCORE);
        return new Position(level, turn, changed(scores, snake, score), growths);
    }

    /**
     * {@return this position with another {@link Snake#growth} for one snake}
     *
     * @param snake the snake's number, from 0
     * @param growth the number of moves for which its tail will stay put
     */
    public Position withGrowth(int snake, int growth) {
        Limits.check("a snake's growth", growth, 0, Limits.MAX_CELLS);
        return new Position(level, turn, scores, changed(growths, snake, growth));
    }

    private static int[] changed(int[] values, int snake, int value) {
        Limits.check("the snake's number", snake, 0, values.length - 1);
        int[] copy = values.clone();
        copy[snake] = value;
        return copy;
    }

    int snakeCount() {
        return scores.length;
    }

    /** Gives a snake whose body is laid the rest of its state. */
    void apply(Snake snake, Rules rules) {
        int growth = growths[snake.number];
        snake.growth = growth == BY_THE_RULES ? Math.max(0, rules.startLength() - snake.length) : growth;
        snake.score = scores[snake.number];
        snake.meals = snake.score;
    }
}
