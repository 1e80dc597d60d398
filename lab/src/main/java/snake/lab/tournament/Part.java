package snake.lab.tournament;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.game.text.Text;
import snake.game.text.UsageException;

/** One share of a tournament's games: the {@code number}th of {@code count}, from 1. */
public record Part(int number, int count) {
    public static final Part WHOLE = new Part(1, 1);

    /** Throws {@link UsageException}. */
    public static Part parse(String text) {
        Matcher numbers = Pattern.compile("([1-9]\\d{0,5})/([1-9]\\d{0,5})").matcher(text);
        if (numbers.matches()) {
            Part part = new Part(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
            if (part.number <= part.count) {
                return part;
            }
        }
        throw new UsageException("--part takes K/N, such as 2/8, with K from 1 to N, not '" + Text.brief(text) + "'");
    }
}
