/** Sounds to samples, the same for every front end. */
@NullMarked
package snake.game.sound;

import org.jspecify.annotations.NullMarked;
