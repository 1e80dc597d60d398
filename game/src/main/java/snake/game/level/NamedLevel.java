package snake.game.level;

import org.jspecify.annotations.Nullable;
import snake.engine.Level;

/**
 * A level as players know it: with a name, and perhaps a say in the rules.
 *
 * @param source what {@code --level} takes to find it again: a built-in name or a path
 * @param wrap null where the mode decides
 */
public record NamedLevel(
        String source,
        String name,
        String author,
        Level level,
        @Nullable Boolean wrap) {}
