package snake.game.map;

import java.util.Iterator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import snake.game.text.Text;

/** Finds a level in a fenced code block. */
public final class Markdown {
    private static final Pattern FENCE =
            Pattern.compile("(?m)^[ \\t]*+(```++|~~~)[ \\t]*+([A-Za-z][\\w+#-]*+)?[ \\t]*+$");

    private Markdown() {}

    public static boolean hasCodeBlock(String text) {
        return (text.contains("```") || text.contains("~~~"))
                && FENCE.matcher(text).find();
    }

    /** Empties the fences and the lines outside them, except those to {@code keep}. Every line keeps its number. */
    public static String codeBlock(String text, Predicate<String> keep) {
        if (!hasCodeBlock(text)) {
            return text;
        }
        StringBuilder block = new StringBuilder();
        int fences = 0;
        Iterator<String> lines = Text.lines(text).iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            if (FENCE.matcher(line).matches()) {
                if (++fences > 2) {
                    throw new IllegalArgumentException(
                            "line " + number + ", column 1: a second code block; keep only the one with the map");
                }
            } else if (fences == 1 || keep.test(line) || isDrawn(line)) {
                block.append(line);
            }
            block.append('\n');
        }
        return block.toString();
    }

    /** A row that was left outside the fence must not vanish. */
    private static boolean isDrawn(String line) {
        return line.indexOf('#') != line.lastIndexOf('#') && SourceCode.isBareRow(line);
    }
}
