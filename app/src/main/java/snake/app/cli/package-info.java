/** Parses arguments and wires the rest together. */
@NullMarked
package snake.app.cli;

import org.jspecify.annotations.NullMarked;
