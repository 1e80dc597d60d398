/** Plays a game and plays it back: who steers, how rounds are counted, and whether a score counts. */
@NullMarked
package snake.game.match;

import org.jspecify.annotations.NullMarked;
