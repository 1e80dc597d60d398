/** The search against rivals behind {@code Pilots.hunter}. */
@NullMarked
package snake.pilot.hunter;

import org.jspecify.annotations.NullMarked;
