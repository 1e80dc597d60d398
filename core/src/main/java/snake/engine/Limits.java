package snake.engine;

/** The bounds on what the engine accepts. */
final class Limits {
    static final int MIN_SIDE = 2;
    static final int MAX_SIDE = 1024;
    static final int MAX_CELLS = MAX_SIDE * MAX_SIDE;
    static final int MAX_SNAKES = 8;
    static final int MAX_SCORE = 1_000_000_000;

    private Limits() {}

    static void check(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    what + " must be from " + grouped(least) + " to " + grouped(most) + ", not " + value);
        }
    }

    private static String grouped(int number) {
        return number < 1000
                ? Integer.toString(number)
                : grouped(number / 1000) + ","
                        + Integer.toString(1000 + number % 1000).substring(1);
    }
}
