/** Plays under twists and among portals, where no lanes can be kept: short paths that leave a way out. */
@NullMarked
package snake.pilot.twists;

import org.jspecify.annotations.NullMarked;
