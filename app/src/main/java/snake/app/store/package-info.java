/** Internal. Files: levels, replays, scores, saved games and settings. */
@NullMarked
package snake.app.store;

import org.jspecify.annotations.NullMarked;
