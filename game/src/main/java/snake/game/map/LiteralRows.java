package snake.game.map;

import java.util.ArrayList;
import java.util.List;
import snake.game.text.Text;

/** Lays the literals of source code out as rows. A group is the literals between one pair of brackets. */
final class LiteralRows {
    static final String SECOND_MAP = "a second map; a level file holds one";

    private LiteralRows() {}

    static Excerpt join(Excerpt code, List<List<Literal>> groups) {
        List<Literal> all = new ArrayList<>();
        groups.forEach(all::addAll);
        if (all.isEmpty()) {
            return code.slice(0, 0);
        }
        boolean numbers = "-0123456789".indexOf(code.text.charAt(all.get(0).start())) >= 0;
        if (numbers || all.stream().allMatch(Literal::isOneCell)) {
            return cells(code, groups.size() == 1 ? byLine(code, all) : groups);
        }
        if (groups.size() > 1 && groups.get(0).size() > 2 && groups.get(1).size() > 2) {
            throw code.error(groups.get(1).get(0).start(), SECOND_MAP);
        }
        return strings(code, all);
    }

    private static List<List<Literal>> byLine(Excerpt code, List<Literal> literals) {
        List<List<Literal>> lines = new ArrayList<>();
        int end = -1;
        for (Literal literal : literals) {
            if (literal.start() > end) {
                lines.add(new ArrayList<>());
                end = code.endOfLine(literal.start());
            }
            lines.get(lines.size() - 1).add(literal);
        }
        return lines;
    }

    private static Excerpt cells(Excerpt code, List<List<Literal>> rows) {
        Excerpt.Builder map = new Excerpt.Builder();
        for (List<Literal> row : rows) {
            if (row.size() != rows.get(0).size()) {
                throw code.error(
                        row.get(0).start(), Cells.uneven(row.size(), rows.get(0).size()));
            }
            for (Literal cell : row) {
                if (!cell.isOneCell()) {
                    throw code.error(cell.start(), "unknown number; a grid of numbers has 1 (wall) and 0 (floor)");
                }
                map.add(cell.value());
            }
            map.add('\n', code, row.get(row.size() - 1).end());
        }
        return withVisibleFloor(map.build());
    }

    private static Excerpt strings(Excerpt code, List<Literal> literals) {
        Excerpt.Builder map = new Excerpt.Builder();
        boolean block = false;
        int end = 0;
        for (Literal literal : literals) {
            String value = literal.value().text;
            if (code.text.substring(literal.start(), literal.end()).indexOf('\n') >= 0) {
                if (block) {
                    throw code.error(literal.start(), SECOND_MAP);
                }
                block = true;
            }
            boolean sameRow = code.text.substring(end, literal.start()).matches(" *+\\+ *+");
            if (!sameRow && !map.isAtStartOfLine() && !value.startsWith("\n")) {
                map.add('\n', code, end - 1);
            }
            map.add(literal.value());
            end = literal.end();
        }
        return block ? map.build() : withVisibleFloor(map.build());
    }

    /** Between quotes a space at the edge is floor, and no indentation. Dots keep it from being trimmed. */
    private static Excerpt withVisibleFloor(Excerpt map) {
        if (Text.lines(map.text).stream().map(String::length).distinct().count() != 1) {
            return map;
        }
        Excerpt.Builder dotted = new Excerpt.Builder();
        for (int i = 0; i < map.length(); i++) {
            dotted.add(map.text.charAt(i) == ' ' ? '.' : map.text.charAt(i), map, i);
        }
        return dotted.build();
    }
}
