package snake.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import snake.engine.Cell;
import snake.game.text.Text;

/** Walks a JSON text and checks its types. A mistake is an {@link IllegalArgumentException} that names the field. */
record JsonCursor(JsonParser json) {
    /** Reads the value on which the cursor stands. */
    interface Visitor {
        void visit(String field) throws IOException;
    }

    void object(Visitor visitor) throws IOException {
        expect(json.currentToken() == JsonToken.START_OBJECT, "an object");
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String field = json.currentName();
            json.nextToken();
            visitor.visit(field);
        }
    }

    void array(int limit, Visitor visitor) throws IOException {
        expect(json.currentToken() == JsonToken.START_ARRAY, "a list");
        String field = name();
        for (int count = 1; json.nextToken() != JsonToken.END_ARRAY; count++) {
            if (count > limit) {
                throw new IllegalArgumentException(
                        String.format(Locale.ROOT, "'%s' is too long: the limit is %,d", field, limit));
            }
            visitor.visit(field);
        }
    }

    List<Cell> cells(int limit) throws IOException {
        List<Cell> cells = new ArrayList<>();
        array(limit, field -> {
            boolean pair =
                    json.currentToken() == JsonToken.START_ARRAY && json.nextToken() == JsonToken.VALUE_NUMBER_INT;
            int x = pair ? json.getIntValue() : 0;
            pair = pair && json.nextToken() == JsonToken.VALUE_NUMBER_INT;
            int y = pair ? json.getIntValue() : 0;
            if (!pair || json.nextToken() != JsonToken.END_ARRAY) {
                throw new IllegalArgumentException("'" + field + "' must hold [x, y] pairs");
            }
            cells.add(new Cell(x, y));
        });
        return cells;
    }

    long whole() throws IOException {
        expect(json.currentToken() == JsonToken.VALUE_NUMBER_INT, "a whole number");
        return json.getLongValue();
    }

    int count() throws IOException {
        whole();
        return json.getIntValue();
    }

    boolean flag() throws IOException {
        expect(json.currentToken().isBoolean(), "true or false");
        return json.getBooleanValue();
    }

    String text() throws IOException {
        expect(json.currentToken() == JsonToken.VALUE_STRING, "a string");
        return json.getText();
    }

    <T> T choice(List<T> choices) throws IOException {
        return Text.choose(name(), text(), choices);
    }

    void skip() throws IOException {
        json.skipChildren();
    }

    private void expect(boolean holds, String type) throws IOException {
        if (!holds) {
            throw new IllegalArgumentException(
                    (json.currentName() == null ? "expected " : "'" + name() + "' must be ") + type);
        }
    }

    private String name() throws IOException {
        return Text.brief(String.valueOf(json.currentName()));
    }
}
