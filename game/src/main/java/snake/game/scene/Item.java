package snake.game.scene;

import snake.engine.Cell;

/**
 * Something on the field that is neither a snake nor one of the level's walls.
 *
 * @param from where it was before the latest move
 * @param number a pair's index from 0, a food's place in an order from 1, a bonus's points, or a hazard's layers; else 0
 * @param timeLeft the share of a bonus's time that is left; else 1
 */
public record Item(Kind kind, Cell cell, Cell from, int number, double timeLeft) {
    /** It lacks the letters that snakes are made of in some look. */
    private static final String PAIR_LETTERS = "ABCDEFGJKLMNPQRSTUWYZ";

    public enum Kind {
        FOOD,
        RUNNING_FOOD,
        /** The head goes in at one and comes out of the other with its number. */
        PAIRED_FOOD,
        /** The first that is left of foods that must be eaten in order. */
        NEXT_FOOD,
        LATER_FOOD,
        BONUS,
        POISON,
        BRICK,
        PORTAL,
        /** Floor that the closing wall has taken. */
        CLOSED,
        /** Floor that it is about to take. Another item may lie on it, and comes later in the list. */
        CLOSING,
        /** Floor that drains health. Food may lie on it, and comes later in the list. */
        HAZARD
    }

    public Item(Kind kind, Cell cell, int number) {
        this(kind, cell, cell, number, 1);
    }

    public boolean isFood() {
        return switch (kind) {
            case FOOD, RUNNING_FOOD, PAIRED_FOOD, NEXT_FOOD, LATER_FOOD -> true;
            case BONUS, POISON, BRICK, PORTAL, CLOSED, CLOSING, HAZARD -> false;
        };
    }

    /** Whether an arrow points to it while it is out of view. */
    public boolean isWanted() {
        return kind == Kind.BONUS || (isFood() && kind != Kind.LATER_FOOD);
    }

    /** What is written on it: a number, or the letter that it shares with its partner; or nothing. */
    public String label() {
        int letter = number % PAIR_LETTERS.length();
        return switch (kind) {
            case PORTAL -> PAIR_LETTERS.substring(letter, letter + 1);
            case PAIRED_FOOD -> String.valueOf(Character.toLowerCase(PAIR_LETTERS.charAt(letter)));
            case NEXT_FOOD, LATER_FOOD, BONUS -> Integer.toString(number);
            case HAZARD -> number == 1 ? "" : number > 9 ? "+" : Integer.toString(number);
            case FOOD, RUNNING_FOOD, POISON, BRICK, CLOSED, CLOSING -> "";
        };
    }
}
