/** Writes commands for users to paste into their shell. */
@NullMarked
package snake.lab.command;

import org.jspecify.annotations.NullMarked;
