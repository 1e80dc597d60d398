package snake.game.setup;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.engine.Level;
import snake.game.text.Text;
import snake.game.text.UsageException;

/** Reads options' values, with errors that name the option and what it takes. */
public final class OptionValues {
    private OptionValues() {}

    public static long number(String option, String text, long least, long most) {
        try {
            long number = Long.parseLong(text);
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            // Refused below, in the same words.
        }
        throw new UsageException(option + " takes a whole number from " + Text.grouped(least) + " to "
                + Text.grouped(most) + ", not '" + text + "'");
    }

    public static int count(String option, String text, int least, int most) {
        return (int) number(option, text, least, most);
    }

    public static Level size(String option, String text) {
        Matcher sides = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})").matcher(text);
        String refusal = option + " takes WxH, such as 30x20, with sides from 2 to 1,024, not '" + text + "'";
        if (!sides.matches()) {
            throw new UsageException(refusal);
        }
        try {
            return Level.open(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        } catch (IllegalArgumentException outOfRange) {
            throw new UsageException(refusal, outOfRange);
        }
    }
}
