/** The game as a web page. TeaVM compiles it, with the middle and the engine, to one script. */
@NullMarked
package snake.web;

import org.jspecify.annotations.NullMarked;
