/** Turns levels, replays, saved games, scores and settings into text, and back. */
@NullMarked
package snake.game.format;

import org.jspecify.annotations.NullMarked;
