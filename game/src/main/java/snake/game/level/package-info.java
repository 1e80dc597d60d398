/** Levels with their names, and where snakes start on them. */
@NullMarked
package snake.game.level;

import org.jspecify.annotations.NullMarked;
