/**
 * The rules of Snake. Start at {@link snake.engine.Game} to run games, or at {@link snake.engine.Pilot} to write a bot.
 *
 * <p>Cell {@code 0 0} is the top-left cell of the field, and y grows downward.
 */
@NullMarked
package snake.engine;

import org.jspecify.annotations.NullMarked;
