/** The browser game as files: serving them, and writing them out. */
@NullMarked
package snake.app.web;

import org.jspecify.annotations.NullMarked;
