/** Scenes to Java2D, in device pixels. It needs no display. */
@NullMarked
package snake.app.paint;

import org.jspecify.annotations.NullMarked;
