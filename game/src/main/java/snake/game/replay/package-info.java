/** Games as data: replays and saved games. */
@NullMarked
package snake.game.replay;

import org.jspecify.annotations.NullMarked;
