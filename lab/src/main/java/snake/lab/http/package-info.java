/** The client side of Battlesnake's API, and what both sides of HTTP share. */
@NullMarked
package snake.lab.http;

import org.jspecify.annotations.NullMarked;
