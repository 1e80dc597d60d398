package snake.game.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import snake.engine.Level;

/** Words from users and for users. */
public final class Text {
    private Text() {}

    /** Spells out control characters, so that a name or a log line cannot drive a terminal. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            switch (Character.getType(c)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> safe.append(c == '\t' ? " " : escaped(c));
                default -> safe.appendCodePoint(c);
            }
        }
        return safe.toString();
    }

    /** As {@code String.lines}, which TeaVM lacks. */
    public static List<String> lines(String text) {
        String plain = text.replace("\r\n", "\n").replace('\r', '\n');
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < plain.length(); ) {
            int end = plain.indexOf('\n', start);
            end = end < 0 ? plain.length() : end;
            lines.add(plain.substring(start, end));
            start = end + 1;
        }
        return lines;
    }

    /** The longest start of a text that fits. */
    public static String cut(String text, Predicate<String> fits) {
        int end = 0;
        while (end < text.length() && fits.test(text.substring(0, text.offsetByCodePoints(end, 1)))) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end);
    }

    /** Breaks a sentence into lines that fit: at spaces, or anywhere in a word that is too long. */
    public static List<String> wrap(String text, Predicate<String> fits) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (!rest.isEmpty() && !fits.test(rest)) {
            int end = Math.max(cut(rest, fits).length(), rest.offsetByCodePoints(0, 1));
            int space = rest.lastIndexOf(' ', end);
            lines.add(rest.substring(0, space > 0 ? space : end));
            rest = rest.substring(space > 0 ? space + 1 : end);
        }
        lines.add(rest);
        return lines;
    }

    /** Finds the choice that has this name, in any case, or throws an error that lists the valid ones. */
    public static <T> T choose(String what, String name, List<T> choices) {
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(name)) {
                return choice;
            }
        }
        throw new UsageException("unknown " + what + " '" + brief(name) + "'; choose from "
                + choices.stream().map(Object::toString).collect(joining(", ")));
    }

    public static boolean yesOrNo(String what, String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "yes", "true", "on" -> true;
            case "no", "false", "off" -> false;
            default -> throw new UsageException(what + " must be yes or no, not '" + brief(word) + "'");
        };
    }

    /** Short enough for a title or a message, whatever a file held. */
    public static String brief(String text) {
        return text.codePointCount(0, text.length()) <= 80
                ? text
                : text.substring(0, text.offsetByCodePoints(0, 77)) + "...";
    }

    /** As {@code --size} takes it, and as stored scores name their table. */
    public static String size(Level level) {
        return level.width() + "x" + level.height();
    }

    public static String capitalised(String words) {
        return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    public static String count(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A player's name without the {@code number} that tells it from its namesakes. */
    public static String withoutNumber(String name, int number) {
        String ending = " " + number;
        return name.endsWith(ending) ? name.substring(0, name.length() - ending.length()) : name;
    }

    private static String escaped(int character) {
        String hex = Integer.toHexString(character);
        int width = character < 0x100 ? 2 : 4;
        return (width == 2 ? "\\x" : "\\u") + "0".repeat(Math.max(0, width - hex.length())) + hex;
    }

    /** With a comma between thousands. */
    public static String grouped(long number) {
        return Long.toString(number).replaceAll("(\\d)(?=(\\d{3})+$)", "$1,");
    }
}
