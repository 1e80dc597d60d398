/** Plans for a lone snake that is off the lanes, by keeping a closed loop to escape along. */
@NullMarked
package snake.pilot.roam;

import org.jspecify.annotations.NullMarked;
