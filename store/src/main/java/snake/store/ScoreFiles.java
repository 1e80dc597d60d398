package snake.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import snake.game.replay.Replay;
import snake.game.score.Score;
import snake.game.score.ScoreTable;

/**
 * The score tables: a folder a table, and two files a score, for its line and its replay. No two games write one file, so
 * processes need no lock; and a game reads its own table alone, however many there are.
 */
record ScoreFiles(Path root, Consumer<String> notices) {
    private static final String ENDING = ".score";

    private Path folder(ScoreTable table) {
        return root.resolve(table.folder());
    }

    Path replay(Score score) {
        return folder(score.table()).resolve(score.id() + ".json");
    }

    private Path line(Score score) {
        return folder(score.table()).resolve(score.id() + ENDING);
    }

    List<Score> table(ScoreTable table) throws IOException {
        List<Score> scores = new ArrayList<>();
        for (Score score : readAll(folder(table))) {
            if (score.table().key().equals(table.key())) {
                scores.add(score);
            }
        }
        return scores;
    }

    List<List<Score>> tables() throws IOException {
        Map<String, List<Score>> tables = new TreeMap<>();
        for (Path folder : SafeFiles.list(root, "")) {
            for (Score score : readAll(folder)) {
                tables.computeIfAbsent(score.table().key(), key -> new ArrayList<>())
                        .add(score);
            }
        }
        return tables.values().stream()
                .map(scores -> scores.stream().sorted().limit(Score.TOP).toList())
                .toList();
    }

    /** Returns the score's place, or 0 if it is not in the top ten. */
    int add(Score score, Replay replay) throws IOException {
        int place = 1
                + (int) table(score.table()).stream()
                        .filter(other -> other.compareTo(score) < 0)
                        .count();
        if (place > Score.TOP) {
            return 0;
        }
        // The line goes first: on a nearly full disk it matters more than the replay.
        TextFile.write(line(score), lines(score));
        try {
            ReplayWriter.keep(replay(score), replay, null);
            for (Score beaten : table(score.table()).stream().skip(Score.TOP).toList()) {
                SafeFiles.delete(replay(beaten));
                SafeFiles.delete(line(beaten));
            }
        } catch (IOException failure) {
            notices.accept(String.valueOf(failure.getMessage()));
        }
        return place;
    }

    private static List<String> lines(Score score) {
        ScoreTable table = score.table();
        return Stream.of(
                        new Field("format", Integer.toString(FileFormat.FIRST)),
                        new Field("name", score.name()),
                        new Field("score", Integer.toString(score.points())),
                        new Field("date", score.date()),
                        new Field("mode", table.mode()),
                        new Field("level", table.level()),
                        new Field("map", table.map()),
                        new Field("size", table.size()),
                        new Field("speed", table.speed()),
                        new Field("rules", table.rules()))
                .map(Field::toString)
                .toList();
    }

    private List<Score> readAll(Path folder) throws IOException {
        List<Score> scores = new ArrayList<>();
        for (Path file : SafeFiles.list(folder, ENDING)) {
            try {
                scores.add(read(file));
            } catch (BadFile problem) {
                notices.accept(SafeFiles.setAside(file, problem));
            } catch (IOException failure) {
                if (!SafeFiles.isMissing(failure)) {
                    notices.accept(String.valueOf(failure.getMessage()));
                }
            }
        }
        Collections.sort(scores);
        return scores;
    }

    /** Lines that make no sense are passed over, as long as those that are needed are there. */
    static Score read(Path file) throws IOException {
        Map<String, String> fields = new HashMap<>();
        for (String line : TextFile.read(file).lines().toList()) {
            Field field = Field.parse(line);
            if (field != null) {
                fields.put(field.key(), field.value());
            }
        }
        FileFormat.SCORE.check(file, need(file, fields, "format"));
        ScoreTable table = new ScoreTable(
                need(file, fields, "mode"),
                need(file, fields, "level"),
                need(file, fields, "map"),
                need(file, fields, "size"),
                need(file, fields, "speed"),
                need(file, fields, "rules"),
                String.valueOf(requireNonNull(file.getParent()).getFileName()));
        String points = need(file, fields, "score");
        if (!points.matches("\\d{1,9}")) {
            throw new BadFile(file, "its score is damaged");
        }
        return new Score(
                SafeFiles.stem(file),
                table,
                need(file, fields, "name"),
                Integer.parseInt(points),
                need(file, fields, "date"));
    }

    private static String need(Path file, Map<String, String> fields, String key) throws BadFile {
        String value = fields.get(key);
        if (value == null) {
            throw new BadFile(file, "it has no line '" + key + ":'");
        }
        return value;
    }
}
