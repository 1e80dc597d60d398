package snake.app.game;

import java.util.StringJoiner;
import snake.engine.Level;
import snake.engine.Rules;

/**
 * The games whose scores compete with each other. Stored scores name their table in these words, so the words for a game
 * must never change.
 *
 * @param level a level's name, or {@code open}
 * @param map tells levels of one name apart
 * @param rules where they differ from the mode's, or {@code standard}
 * @param folder the name under which it is stored
 */
public record Table(String mode, String level, String map, String size, String speed, String rules, String folder) {
    private static final String OPEN = "open";
    private static final String STANDARD = "standard";

    /** A stored line does not keep the spaces around a level's name, but the folder's name is made with them. */
    public Table(String mode, String level, String map, String size, String speed, String rules) {
        this(
                mode,
                level.replace('\u00a0', ' ').strip(),
                map,
                size,
                speed,
                rules,
                mode + "-" + size + "-"
                        + Integer.toHexString(String.join("\n", mode, level, map, size, speed, rules)
                                .hashCode()));
    }

    public static Table of(Setup setup) {
        Level level = setup.level();
        boolean open = setup.levelName().isEmpty();
        return new Table(
                setup.mode().toString(),
                open ? OPEN : Text.printable(setup.levelName()),
                open ? OPEN : Integer.toHexString(level.toString().hashCode()),
                Text.size(level),
                speed(setup),
                rules(setup.rules(), setup.mode().rules));
    }

    private static String speed(Setup setup) {
        Pace pace = setup.pace();
        Pace usual = setup.mode().pace;
        if (pace.step()) {
            return "step";
        }
        boolean same = !usual.step() && pace.millis() == usual.millis() && pace.quickens() == usual.quickens();
        return same ? setup.speed().toString() : pace.tickNanos(0, setup.speed()) / 1_000_000 + " ms";
    }

    private static String rules(Rules rules, Rules usual) {
        StringJoiner changes = new StringJoiner(", ").setEmptyValue(STANDARD);
        if (rules.wrap() != usual.wrap()) {
            changes.add(rules.wrap() ? "wrap" : "no wrap");
        }
        if (rules.tailKills() != usual.tailKills()) {
            changes.add(rules.tailKills() ? "tail-kills" : "no tail-kills");
        }
        if (rules.foodCount() != usual.foodCount()) {
            changes.add(rules.foodCount() + " foods");
        }
        if (rules.startLength() != usual.startLength()) {
            changes.add("length " + rules.startLength());
        }
        return changes.toString();
    }

    /** Equal for equal tables. A record's own {@code equals} would delay the first frame. */
    public String key() {
        return String.join("\n", mode, level, map, size, speed, rules, folder);
    }

    @Override
    public String toString() {
        return mode + ", " + (map.equals(OPEN) ? "" : level + ", ") + size + ", " + speed
                + (rules.equals(STANDARD) ? "" : ", " + rules);
    }
}
