/**
 * Paints scenes, or a board alone, on a {@link snake.game.paint.Canvas} that a front end provides. Lengths are in device
 * pixels. It also holds the colours and characters of each look.
 */
@NullMarked
package snake.game.paint;

import org.jspecify.annotations.NullMarked;
