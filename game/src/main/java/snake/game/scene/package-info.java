/** Carries what the middle and the front ends say to each other: commands one way, scenes the other. */
@NullMarked
package snake.game.scene;

import org.jspecify.annotations.NullMarked;
