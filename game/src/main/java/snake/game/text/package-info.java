/** Makes words safe to show, and says what is wrong with the ones that users give. */
@NullMarked
package snake.game.text;

import org.jspecify.annotations.NullMarked;
