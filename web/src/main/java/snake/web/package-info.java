/** Runs the game in a browser, compiled by TeaVM. */
@NullMarked
package snake.web;

import org.jspecify.annotations.NullMarked;
