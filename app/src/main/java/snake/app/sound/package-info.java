/** Plays sounds on the desktop's sound device. */
@NullMarked
package snake.app.sound;

import org.jspecify.annotations.NullMarked;
