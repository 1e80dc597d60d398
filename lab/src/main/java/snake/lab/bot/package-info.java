/** Runs other people's programs as pilots that cannot take the game down. */
@NullMarked
package snake.lab.bot;

import org.jspecify.annotations.NullMarked;
