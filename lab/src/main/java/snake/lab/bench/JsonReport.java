package snake.lab.bench;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import snake.engine.Outcome;

/** A bench's results for programs. */
public final class JsonReport {
    private JsonReport() {}

    public static void write(Bench bench, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("mode", bench.setup.mode().toString());
        json.writeNumberField("width", bench.setup.level().width());
        json.writeNumberField("height", bench.setup.level().height());
        json.writeNumberField("games", bench.games());
        json.writeNumberField("seed", bench.firstSeed);
        json.writeArrayFieldStart("pilots");
        for (int pilot = 0; pilot < bench.standings.size(); pilot++) {
            json.writeStartObject();
            standing(bench.standings.get(pilot), json);
            Bench.Worst worst = bench.worst.get(pilot);
            if (worst != null) {
                json.writeNumberField("worstSeed", worst.result().seed());
            }
            if (pilot > 0) {
                difference("lengthDifference", bench.standings.get(pilot).extraLength, json);
                difference("movesDifference", bench.standings.get(pilot).extraMoves, json);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("rivals");
        for (Standing pilot : bench.standings) {
            for (Standing rival : pilot.rivals) {
                json.writeStartObject();
                standing(rival, json);
                json.writeStringField("against", pilot.name);
                json.writeEndObject();
            }
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void standing(Standing standing, JsonGenerator json) throws IOException {
        json.writeStringField("name", standing.name);
        json.writeNumberField("wins", standing.wins());
        json.writeNumberField("draws", standing.draws);
        json.writeNumberField("winsOverFailedBots", standing.winsOverFailedBots);
        number("meanMovesToWin", standing.movesToWin.mean(), json);
        number("movesToWinMargin", standing.movesToWin.margin(), json);
        number("medianMovesToWin", standing.medianMovesToWin(), json);
        number("meanLength", standing.length.mean(), json);
        json.writeNumberField("totalMoves", standing.totalMoves);
        number("cpuSeconds", standing.cpuNanos / 1e9, json);
        json.writeObjectFieldStart("outcomes");
        for (Map.Entry<Outcome, Long> outcome : standing.outcomes.entrySet()) {
            json.writeNumberField(outcome.getKey().toString(), outcome.getValue());
        }
        json.writeEndObject();
    }

    private static void difference(String name, Sample sample, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("games", sample.count());
        number("mean", sample.mean(), json);
        number("margin", sample.margin(), json);
        number("p", sample.pValue(), json);
        json.writeEndObject();
    }

    private static void number(String name, double value, JsonGenerator json) throws IOException {
        if (Double.isNaN(value)) {
            json.writeNullField(name);
        } else {
            json.writeNumberField(name, value);
        }
    }
}
