/** Internal. Many games with no screen, their statistics and their reports. */
@NullMarked
package snake.app.bench;

import org.jspecify.annotations.NullMarked;
