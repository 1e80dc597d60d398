/** Internal. Other people's programs, as pilots that cannot take the game down. */
@NullMarked
package snake.app.bot;

import org.jspecify.annotations.NullMarked;
