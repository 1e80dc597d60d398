package snake.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.engine.Cell;
import snake.engine.Rules;
import snake.game.replay.Replay;
import snake.game.replay.SavedGame;
import snake.game.setup.Flags;
import snake.game.setup.Rule;
import snake.game.setup.Setup;

/** Writes replays, and saved games, which are replays with one more field. */
public final class ReplayWriter {

    private final JsonGenerator json;

    private ReplayWriter(JsonGenerator json) {
        this.json = json;
    }

    /** Writes a file that the user named. */
    public static void write(Path file, Replay replay) throws IOException {
        SafeFiles.write(file, content(replay, null));
    }

    /** Writes a file in one of the game's own folders. */
    static void keep(Path file, Replay replay, @Nullable SavedGame saved) throws IOException {
        SafeFiles.keep(file, content(replay, saved));
    }

    private static SafeFiles.Content content(Replay replay, @Nullable SavedGame saved) {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        return out -> {
            try (JsonGenerator json = factory.createGenerator(out)) {
                new ReplayWriter(json).replay(replay, saved);
                json.writeRaw('\n');
            }
        };
    }

    /** What a game can be continued without comes last, so that a file cut short is still of use. */
    private void replay(Replay replay, @Nullable SavedGame saved) throws IOException {
        Setup setup = replay.setup();
        json.writeStartObject();
        json.writeNumberField("format", Rule.lowestFormat(setup.rules()));
        json.writeNumberField("width", setup.level().width());
        json.writeNumberField("height", setup.level().height());
        json.writeNumberField("seed", replay.seed());
        rules(setup.rules());
        presentation(setup);
        if (saved != null) {
            saved(saved);
        }
        cells("walls", setup.level().walls());
        cells("firstFood", setup.level().food());
        json.writeArrayFieldStart("snakes");
        for (int i = 0; i < replay.snakes().size(); i++) {
            Replay.Track track = replay.snakes().get(i);
            json.writeStartObject();
            json.writeStringField("name", track.name());
            json.writeStringField("seat", setup.players().get(i).source());
            cells("body", setup.level().bodies().get(i));
            json.writeStringField(
                    "heading",
                    String.valueOf(Replay.letter(setup.level().headings().get(i))));
            json.writeStringField("moves", track.moves());
            json.writeStringField("outcome", Replay.word(track.outcome()));
            json.writeEndObject();
        }
        json.writeEndArray();
        cells("food", replay.food());
        json.writeStringField("outcome", Replay.word(replay.snakes().get(0).outcome()));
        json.writeEndObject();
    }

    private void rules(Rules rules) throws IOException {
        json.writeObjectFieldStart("rules");
        for (Rule rule : Rule.values()) {
            if (rule.isWritten(rules) && rule.isSwitch()) {
                json.writeBooleanField(rule.key(), rule.get(rules) != 0);
            } else if (rule.isWritten(rules)) {
                json.writeNumberField(rule.key(), rule.get(rules));
            }
        }
        json.writeEndObject();
    }

    private void presentation(Setup setup) throws IOException {
        json.writeStringField("mode", setup.mode().toString());
        json.writeStringField("level", setup.levelName());
        json.writeStringField("speed", setup.speed().toString());
        json.writeObjectFieldStart("pace");
        json.writeNumberField("tick", setup.pace().millis());
        json.writeBooleanField("quickens", setup.pace().quickens());
        json.writeBooleanField("step", setup.pace().step());
        json.writeEndObject();
    }

    private void saved(SavedGame saved) throws IOException {
        json.writeObjectFieldStart("saved");
        json.writeStringField("speed", saved.speed().toString());
        json.writeBooleanField("ranked", saved.ranked());
        json.writeBooleanField("piloted", saved.piloted());
        json.writeBooleanField("randomSeed", saved.setup().seed() == null);
        json.writeBooleanField("randomStart", saved.setup().level().bodies().isEmpty());
        json.writeFieldName("rounds");
        json.writeArray(
                saved.rounds().stream().mapToInt(Integer::intValue).toArray(),
                0,
                saved.rounds().size());
        json.writeArrayFieldStart("flags");
        for (String flag : Flags.of(saved.setup().asked())) {
            json.writeString(flag);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void cells(String name, List<Cell> cells) throws IOException {
        json.writeArrayFieldStart(name);
        for (Cell cell : cells) {
            json.writeArray(new int[] {cell.x(), cell.y()}, 0, 2);
        }
        json.writeEndArray();
    }
}
