package snake.app.terminal;

import java.util.function.Consumer;
import snake.app.scene.Command;

/** Turns a terminal's characters into keys. A sequence may arrive in pieces, however far apart. */
final class KeyDecoder {
    private static final char ESCAPE = 27;

    private enum State {
        GROUND,
        ESCAPE,
        /** An escape has been given out as a key, but may yet prove to be the start of a late arrow. */
        LATE,
        SEQUENCE
    }

    private final Consumer<Command.Key> keys;
    private final StringBuilder parameters = new StringBuilder();
    private State state = State.GROUND;

    KeyDecoder(Consumer<Command.Key> keys) {
        this.keys = keys;
    }

    /** Whether an escape is being held back, until more comes or {@link #timeOut} is called. */
    boolean isWaiting() {
        return state == State.ESCAPE;
    }

    void timeOut() {
        if (isWaiting()) {
            keys.accept(Command.Key.typing(ESCAPE));
            state = State.LATE;
        }
    }

    void accept(char c) {
        if (state == State.SEQUENCE && c >= ' ' && c <= '~') {
            sequence(c);
        } else if ((state == State.ESCAPE || state == State.LATE) && (c == '[' || c == 'O')) {
            parameters.setLength(0);
            state = State.SEQUENCE;
        } else {
            timeOut();
            state = c == ESCAPE ? State.ESCAPE : State.GROUND;
            if (c != ESCAPE) {
                keys.accept(Command.Key.typing(c));
            }
        }
    }

    private void sequence(char c) {
        // The Linux console sends F1 to F5 as ESC [ [ and a letter.
        if (c < '@' || (c == '[' && parameters.isEmpty())) {
            if (parameters.length() < 16) {
                parameters.append(c);
            }
            return;
        }
        state = State.GROUND;
        String name =
                switch (c == '~' || parameters.indexOf("[") == 0 ? parameters.toString() + c : String.valueOf(c)) {
                    case "A", "a" -> "up";
                    case "B", "b" -> "down";
                    case "C", "c" -> "right";
                    case "D", "d" -> "left";
                    case "H", "1~", "7~" -> "home";
                    case "F", "4~", "8~" -> "end";
                    case "M" -> "enter";
                    default -> null;
                };
        if (name != null) {
            keys.accept(new Command.Key(name));
        }
    }
}
