package snake.web;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import snake.game.storage.Levels;

/** Tells TeaVM, as it compiles, to put the built-in levels in the script. */
public final class LevelResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return Levels.BUILT_IN.stream().map(name -> "levels/" + name + ".txt").toArray(String[]::new);
    }
}
