/** Turns keys, swipes and gamepads into commands. */
@NullMarked
package snake.web.input;

import org.jspecify.annotations.NullMarked;
