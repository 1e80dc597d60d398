package snake.app.scene;

/** Something that happened at a front end. */
public sealed interface Command {
    /** A key: the character it types, or a name such as {@code up}, {@code enter} or {@code esc}. */
    record Key(String name) implements Command {
        public static Key typing(int character) {
            return new Key(
                    switch (character) {
                        case '\r', '\n' -> "enter";
                        case '\t' -> "tab";
                        case ' ' -> "space";
                        case 8, 127 -> "backspace";
                        case 27 -> "esc";
                        default -> Character.toString(character);
                    });
        }
    }

    /** The player cannot see the game just now: the terminal was resized or suspended. */
    record LookAway() implements Command {}
}
