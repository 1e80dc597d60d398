package snake.app.paint;

import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;
import snake.game.scene.Command;

/** A place that takes the mouse: what pointing at it does, if anything, and what a click does. */
public record Target(Rectangle2D area, @Nullable Command hover, Command click) {}
