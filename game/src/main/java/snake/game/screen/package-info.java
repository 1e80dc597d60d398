/** The session and its screens: commands in, a scene out. */
@NullMarked
package snake.game.screen;

import org.jspecify.annotations.NullMarked;
