/** Games that are the same for everyone: the stages of a campaign, the daily game, and races against a replay. */
@NullMarked
package snake.game.challenge;

import org.jspecify.annotations.NullMarked;
