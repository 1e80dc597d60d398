package snake.app.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Level;
import snake.engine.Rules;

/** What a user asked for: a mode, and overrides that are null where the mode decides. */
public final class Options {
    public Mode mode;
    public Speed speed = Speed.NORMAL;
    public @Nullable Level field;
    public @Nullable Long seed;
    public @Nullable Integer length;
    public @Nullable Integer food;
    public @Nullable Boolean wrap;
    public @Nullable Boolean tailKills;
    public @Nullable Pace pace;
    public @Nullable String pilot;

    public Options(Mode mode) {
        this.mode = mode;
    }

    /** Applies the overrides to the mode. Throws {@link IllegalArgumentException} if they do not fit together. */
    public Setup resolve() {
        Level open = field == null ? Level.open(mode.width, mode.height) : field;
        int room = open.width() * open.height() - 1;
        if (length != null && (length < 1 || length > room)) {
            throw new IllegalArgumentException("--length must be from 1 to " + room + " on this field, not " + length);
        }
        Rules rules = mode.rules
                .withStartLength(length == null ? Math.min(mode.rules.startLength(), room) : length)
                .withFoodCount(food == null ? mode.rules.foodCount() : food)
                .withWrap(wrap == null ? mode.rules.wrap() : wrap)
                .withTailKills(tailKills == null ? mode.rules.tailKills() : tailKills);
        String steered = pilot == null ? mode.pilot : pilot;
        return new Setup(
                mode,
                mode.start.on(open, rules.startLength()),
                rules,
                pace == null ? mode.pace : pace,
                speed,
                List.of(steered == null ? Setup.PERSON : steered),
                seed);
    }
}
