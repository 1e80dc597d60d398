/** What a player has chosen, keys included. */
@NullMarked
package snake.game.settings;

import org.jspecify.annotations.NullMarked;
