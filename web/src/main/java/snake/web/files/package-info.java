/** Keeps the player's files in the browser's storage, and opens and saves others. */
@NullMarked
package snake.web.files;

import org.jspecify.annotations.NullMarked;
