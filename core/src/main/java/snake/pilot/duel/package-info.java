/** Chooses moves against rivals, by the room and the food that each would leave. */
@NullMarked
package snake.pilot.duel;

import org.jspecify.annotations.NullMarked;
