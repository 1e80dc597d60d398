/** Plays in a terminal: draws scenes as characters and VT100 codes, and reads bytes as commands. */
@NullMarked
package snake.app.terminal;

import org.jspecify.annotations.NullMarked;
