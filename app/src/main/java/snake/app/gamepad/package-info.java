/** Gamepad buttons to commands, through SDL 3. */
@NullMarked
package snake.app.gamepad;

import org.jspecify.annotations.NullMarked;
