package snake.game.format;

import java.util.List;
import java.util.Map;
import snake.game.challenge.Attempt;
import snake.game.challenge.Medal;
import snake.game.setup.OptionValues;
import snake.game.text.Text;
import snake.game.text.UsageException;

/** A run of a stage or a daily game, as {@code key: value} lines. */
public final class AttemptFormat {
    private AttemptFormat() {}

    public static String write(Attempt attempt) {
        return "format: " + FileFormat.FIRST + "\nmedal: " + attempt.medal() + "\nmerit: " + attempt.merit()
                + "\nscore: " + attempt.points() + "\ndate: " + attempt.date() + "\n";
    }

    public static Attempt read(String file, String id, String text) throws BadFile {
        Map<String, String> fields = ScoreFormat.fields(text);
        FileFormat.ATTEMPT.check(file, ScoreFormat.need(file, fields, "format"));
        try {
            return new Attempt(
                    id,
                    Text.choose("medal", ScoreFormat.need(file, fields, "medal"), List.of(Medal.values())),
                    OptionValues.count(
                            "merit", ScoreFormat.need(file, fields, "merit"), Integer.MIN_VALUE, Integer.MAX_VALUE),
                    OptionValues.count("score", ScoreFormat.need(file, fields, "score"), 0, Integer.MAX_VALUE),
                    ScoreFormat.need(file, fields, "date"));
        } catch (UsageException damaged) {
            throw new BadFile(file, damaged.getMessage());
        }
    }
}
