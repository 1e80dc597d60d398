package snake.game.setup;

/** Who steers a snake. */
public sealed interface Player {
    /** Stands for a person where a file says who steered. */
    String PERSON = "person";

    int MAX_NAME = 40;

    String name();

    /** Which of a theme's snake colours is theirs. */
    int colour();

    /** As a replay stores it; for a pilot, also as the command line takes it. */
    String source();

    record Person(String name, int colour) implements Player {
        @Override
        public String source() {
            return PERSON;
        }
    }

    record BuiltIn(BuiltInPilot pilot, int colour) implements Player {
        @Override
        public String name() {
            return pilot.toString();
        }

        @Override
        public String source() {
            return name();
        }
    }

    /** A program that somebody else wrote. */
    record External(String source, String name, int colour) implements Player {
        /** What the source of a bot starts with if it is a command line. */
        public static final String COMMAND = "cmd:";
    }

    /** The player that {@link #source} names, for the snake with this number. */
    static Player of(String source, int snake) {
        for (BuiltInPilot pilot : BuiltInPilot.values()) {
            if (pilot.toString().equals(source)) {
                return new BuiltIn(pilot, snake);
            }
        }
        return source.equals(PERSON) ? new Person("Snake " + (snake + 1), snake) : new External(source, source, snake);
    }

    /** The same, but a bot is called {@code name} unless that is empty. */
    static Player of(String source, String name, int snake) {
        Player player = of(source, snake);
        return player instanceof External && !name.isEmpty() ? new External(source, name, snake) : player;
    }
}
