/** The built-in autopilots, made by {@link snake.pilot.Pilots}. */
@NullMarked
package snake.pilot;

import org.jspecify.annotations.NullMarked;
