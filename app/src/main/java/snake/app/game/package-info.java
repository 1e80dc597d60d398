/** Internal. A game as it is played: modes, options, who steers, and the moves made. No I/O and no screens. */
@NullMarked
package snake.app.game;

import org.jspecify.annotations.NullMarked;
