package snake.game.map;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off what stands before every line: its number, or the mark of a quotation or comment. */
final class Margin {
    private static final Pattern NUMBER = Pattern.compile("\\s*+(\\d{1,6})(?:[:)]|\\.(?= ))?");
    private static final Pattern MARK = Pattern.compile("\\s*+(>|//++|[|│](?= |$))");

    private Margin() {}

    static List<Excerpt> remove(List<Excerpt> lines) {
        List<Excerpt> unnumbered = withoutNumbers(lines);
        List<Excerpt> unmarked = new ArrayList<>();
        for (Excerpt line : unnumbered) {
            Matcher mark = MARK.matcher(line.text);
            if (!mark.lookingAt()) {
                return unnumbered;
            }
            unmarked.add(line.from(mark.end()));
        }
        return Excerpt.join(unmarked).lines();
    }

    private static List<Excerpt> withoutNumbers(List<Excerpt> lines) {
        // Two rows that open with 0 and 1 may be a grid of numbers.
        if (lines.size() < 3) {
            return lines;
        }
        int[] ends = new int[lines.size()];
        int first = 0;
        int widest = 0;
        boolean aligned = true;
        for (int i = 0; i < ends.length; i++) {
            Matcher number = NUMBER.matcher(lines.get(i).text);
            if (!number.lookingAt() || (i > 0 && Integer.parseInt(number.group(1)) != first + i)) {
                return lines;
            }
            first = Integer.parseInt(number.group(1)) - i;
            ends[i] = number.end();
            widest = Math.max(widest, ends[i]);
            aligned &= lines.get(i).length() == lines.get(0).length();
        }
        List<Excerpt> rest = new ArrayList<>();
        for (int i = 0; i < ends.length; i++) {
            rest.add(lines.get(i).from(aligned ? widest : ends[i]));
        }
        return Excerpt.join(rest).lines();
    }
}
