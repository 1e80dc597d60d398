/** Shows scenes in the page: the board on a canvas, and all else as HTML. */
@NullMarked
package snake.web.page;

import org.jspecify.annotations.NullMarked;
