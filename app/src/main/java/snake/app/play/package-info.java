/** Internal. The middle: commands in, a scene out. It does no I/O and is told the time. */
@NullMarked
package snake.app.play;

import org.jspecify.annotations.NullMarked;
