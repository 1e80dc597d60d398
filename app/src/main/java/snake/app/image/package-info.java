/** Makes and reads images with Java2D: the canvas for the painters, GIFs, the icon and sprite files. It needs no display. */
@NullMarked
package snake.app.image;

import org.jspecify.annotations.NullMarked;
