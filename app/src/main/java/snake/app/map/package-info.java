/**
 * Internal. Reads maps as people have them, by redrawing them in the notation of {@link snake.engine.Level#parse}. It turns
 * text into values, and touches no file.
 */
@NullMarked
package snake.app.map;

import org.jspecify.annotations.NullMarked;
