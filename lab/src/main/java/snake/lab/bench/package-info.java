/** Plays many games with no screen, and reports on them. */
@NullMarked
package snake.lab.bench;

import org.jspecify.annotations.NullMarked;
