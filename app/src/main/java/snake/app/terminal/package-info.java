/** Scenes to VT100, and bytes to commands. */
@NullMarked
package snake.app.terminal;

import org.jspecify.annotations.NullMarked;
