/** Lets the built-in pilots think in a worker, so that no key waits for them. */
@NullMarked
package snake.web.pilot;

import org.jspecify.annotations.NullMarked;
