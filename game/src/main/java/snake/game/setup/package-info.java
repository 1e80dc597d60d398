/** What a game is made from: the table of rules, the modes, the players, and the options that choose among them. */
@NullMarked
package snake.game.setup;

import org.jspecify.annotations.NullMarked;
