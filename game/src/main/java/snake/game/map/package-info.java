/** Redraws maps, as people paste them, in the notation of the engine. */
@NullMarked
package snake.game.map;

import org.jspecify.annotations.NullMarked;
