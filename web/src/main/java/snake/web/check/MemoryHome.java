package snake.web.check;

import java.util.Map;
import java.util.TreeMap;
import snake.game.storage.FileStorage;
import snake.game.storage.IdsAndDates;
import snake.game.storage.Storage;
import snake.web.MapFile;

/** A player's files in memory, with ids and dates that are the same on every run. */
final class MemoryHome implements IdsAndDates {
    final Map<String, String> texts = new TreeMap<>();
    private int ids = 100_000;

    Storage storage() {
        return new FileStorage(new MapFile(texts, "config"), new MapFile(texts, "data"), this, "player");
    }

    @Override
    public String newId() {
        return Integer.toString(ids++);
    }

    @Override
    public String now() {
        return "2024-05-01T18:30:00Z";
    }
}
