/** Scores, and the tables in which they compete. */
@NullMarked
package snake.game.score;

import org.jspecify.annotations.NullMarked;
