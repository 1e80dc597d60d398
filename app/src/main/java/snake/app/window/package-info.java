/** The desktop window: its loop, keys and mouse. */
@NullMarked
package snake.app.window;

import org.jspecify.annotations.NullMarked;
