/** What the pilots share: the floor as a graph of numbered cells, bodies on it, and a queue for searching it. */
@NullMarked
package snake.pilot.grid;

import org.jspecify.annotations.NullMarked;
