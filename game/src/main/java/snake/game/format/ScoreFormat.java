package snake.game.format;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import snake.game.score.Score;
import snake.game.score.ScoreTable;
import snake.game.text.Text;

/** A score as {@code key: value} lines. */
public final class ScoreFormat {
    private ScoreFormat() {}

    public static String write(Score score) {
        ScoreTable table = score.table();
        return Stream.of(
                        new KeyValue("format", Integer.toString(FileFormat.FIRST)),
                        new KeyValue("name", score.name()),
                        new KeyValue("score", Integer.toString(score.points())),
                        new KeyValue("date", score.date()),
                        new KeyValue("mode", table.mode()),
                        new KeyValue("level", table.level()),
                        new KeyValue("map", table.map()),
                        new KeyValue("size", table.size()),
                        new KeyValue("speed", table.speed()),
                        new KeyValue("rules", table.rules()))
                .map(KeyValue::toString)
                .collect(joining("\n", "", "\n"));
    }

    /** Lines that make no sense are passed over, as long as those that are needed are there. */
    public static Score read(String file, String folder, String id, String text) throws BadFile {
        Map<String, String> fields = fields(text);
        FileFormat.SCORE.check(file, need(file, fields, "format"));
        ScoreTable table = new ScoreTable(
                need(file, fields, "mode"),
                need(file, fields, "level"),
                need(file, fields, "map"),
                need(file, fields, "size"),
                need(file, fields, "speed"),
                need(file, fields, "rules"),
                folder);
        String points = need(file, fields, "score");
        if (!points.matches("\\d{1,9}")) {
            throw new BadFile(file, "its score is damaged");
        }
        return new Score(id, table, need(file, fields, "name"), Integer.parseInt(points), need(file, fields, "date"));
    }

    static Map<String, String> fields(String text) {
        Map<String, String> fields = new HashMap<>();
        for (String line : Text.lines(text)) {
            KeyValue field = KeyValue.parse(line);
            if (field != null) {
                fields.put(field.key(), field.value());
            }
        }
        return fields;
    }

    static String need(String file, Map<String, String> fields, String key) throws BadFile {
        String value = fields.get(key);
        if (value == null) {
            throw new BadFile(file, "it has no line '" + key + ":'");
        }
        return value;
    }
}
