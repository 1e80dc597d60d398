/** Keeps a player's scores, saved games, settings and levels. */
@NullMarked
package snake.game.storage;

import org.jspecify.annotations.NullMarked;
