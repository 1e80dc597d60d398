/** Reads and writes files on the disk, without losing any. */
@NullMarked
package snake.store;

import org.jspecify.annotations.NullMarked;
