package snake.game.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Works out what another game's characters mean. Some mean the same everywhere. Otherwise the border shows what is wall,
 * and what fills it is floor. A character that stays unknown is left for the notation to refuse.
 */
final class Legend {
    private static final String WALL = "#*█▓▒■▉▀▄▌▐🧱";
    private static final String FLOOR = " .·∙•░□";
    private static final String HEAD = "H@h&SP🐍";
    private static final String FOOD = "$🍎🍏🍒🍓";
    private static final String BODY = "Xx<>^vV";
    private static final String FRAME = "+-|=/\\";

    /** Floor in some games, and a door or an item in those that have another floor. */
    private static final String MAYBE_FLOOR = "-_,~0";

    private final List<Excerpt> rows;
    private final Set<Integer> ring = new HashSet<>();
    private final Map<Integer, Integer> inside = new HashMap<>();
    private final Set<Integer> walls = new HashSet<>();
    private final String portals;
    private int floor = ' ';

    private Legend(List<Excerpt> rows, String portals) {
        this.portals = portals;
        this.rows = rows;
        for (int y = 0; y < rows.size(); y++) {
            int[] row = rows.get(y).text.codePoints().toArray();
            for (int x = 0; x < row.length; x++) {
                if (y == 0 || x == 0 || y == rows.size() - 1 || x == row.length - 1) {
                    ring.add(row[x]);
                } else {
                    inside.merge(row[x], 1, Integer::sum);
                }
            }
        }
    }

    /** The rows in our own notation. */
    static List<Excerpt> redraw(List<Excerpt> rows, String portals) {
        if (rows.isEmpty()) {
            return rows;
        }
        Legend legend = new Legend(rows, portals.toUpperCase(Locale.ROOT));
        legend.findWalls();
        legend.findFloor();
        List<Excerpt> redrawn = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            redrawn.add(legend.redraw(y));
        }
        return redrawn;
    }

    private static boolean among(String characters, int c) {
        return characters.indexOf(c) >= 0;
    }

    private static boolean isAlwaysWall(int c) {
        return among(WALL, c) || (c >= '─' && c <= '╿');
    }

    private boolean has(int c) {
        return ring.contains(c) || inside.containsKey(c);
    }

    private boolean hasPlainFloor() {
        return FLOOR.chars().anyMatch(this::has);
    }

    private int commonestInside() {
        int best = ' ';
        for (int c : inside.keySet()) {
            best = inside.getOrDefault(c, 0) > inside.getOrDefault(best, 0) ? c : best;
        }
        return best;
    }

    private void findWalls() {
        if (has('1') && has('0')) {
            // A ring of 0 around mostly 1 could be a border as well as open floor.
            if (ring.equals(Set.of((int) '0')) && commonestInside() == '1') {
                throw rows.get(0).error(0, "is 0 the wall or the floor? Draw wall as # and floor as .");
            }
            walls.add((int) '1');
        } else if (ring.contains((int) '|') || (ring.contains((int) '+') && ring.contains((int) '-'))) {
            FRAME.chars().filter(c -> c == '+' || ring.contains(c)).forEach(walls::add);
        } else {
            Set<Integer> drawn = new HashSet<>(ring);
            drawn.removeIf(c -> among(FLOOR, c));
            int corner = rows.get(0).text.codePointAt(0);
            boolean aroundFloor = hasPlainFloor() || (commonestInside() != corner && !isAlwaysWall(commonestInside()));
            if (drawn.equals(Set.of(corner)) && aroundFloor && drawsMostOfTheTopAndBottom(corner)) {
                walls.add(corner);
            }
        }
    }

    private boolean drawsMostOfTheTopAndBottom(int corner) {
        String both = rows.get(0).text + rows.get(rows.size() - 1).text;
        return rows.size() > 2
                && 3 * both.codePoints().filter(c -> c == corner).count()
                        > 2 * both.codePoints().count();
    }

    private void findFloor() {
        if (hasPlainFloor()) {
            return;
        }
        int[] likely =
                MAYBE_FLOOR.chars().filter(c -> has(c) && !walls.contains(c)).toArray();
        int commonest = commonestInside();
        boolean bordered = ring.stream().allMatch(c -> walls.contains(c) || isAlwaysWall(c));
        if (bordered && !walls.contains(commonest) && !among(WALL + HEAD + FOOD + BODY, commonest)) {
            floor = commonest;
        } else if (likely.length == 1) {
            floor = likely[0];
        }
    }

    private Excerpt redraw(int y) {
        Excerpt row = rows.get(y);
        Excerpt.Builder ours = new Excerpt.Builder();
        boolean foreignWalls = !ring.contains((int) '#') && !ring.contains((int) '*') && !ring.contains((int) '.');
        for (int at = 0; at < row.length(); at = row.text.offsetByCodePoints(at, 1)) {
            int c = row.text.codePointAt(at);
            if (c == '*' && foreignWalls && !ring.contains(floor)) {
                throw row.error(at, "is * wall or food here? Draw wall as # and food as $");
            }
            if (among(HEAD, c) && !walls.contains(c) && touchesBodyOrWall(y, at)) {
                throw row.error(at, "X draws the border, so is the X at this head wall or body? Draw wall as #");
            }
            ours.add(meaning(c), row, at);
        }
        return ours.build();
    }

    private boolean touchesBodyOrWall(int y, int x) {
        return isInnerX(y - 1, x) || isInnerX(y + 1, x) || isInnerX(y, x - 1) || isInnerX(y, x + 1);
    }

    private boolean isInnerX(int y, int x) {
        if (y <= 0 || y >= rows.size() - 1 || x <= 0 || x >= rows.get(y).length() - 1) {
            return false;
        }
        int c = rows.get(y).text.charAt(x);
        return among("Xx", c) && walls.contains(c);
    }

    private int meaning(int c) {
        if (Character.isLetter(c) && among(portals, Character.toUpperCase(c))) {
            return c;
        }
        if (walls.contains(c) || isAlwaysWall(c)) {
            return '#';
        }
        if (c != ' ' && (c == floor || among(FLOOR, c))) {
            return '.';
        }
        return among(HEAD, c) ? 'H' : among(FOOD, c) ? '$' : c;
    }
}
