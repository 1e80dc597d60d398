/** Puts a pilot behind Battlesnake's API. */
@NullMarked
package snake.lab.serve;

import org.jspecify.annotations.NullMarked;
