package snake.pilot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways to lay lanes on a field. Each is made when it is first needed. */
final class Layouts {
    private static final int COUNT = 8;

    private final Field field;
    private final List<Lanes> made = new ArrayList<>();
    private int tried;

    Layouts(Field field) {
        this.field = field;
    }

    /** Null past the last. They come in pairs: a layout, and the same with every lane reversed. */
    @Nullable
    Lanes get(int index) {
        while (index >= made.size() && tried < COUNT) {
            Lanes lanes = Paver.pave(field, tried++);
            if (lanes != null) {
                made.add(lanes);
            }
        }
        return index < made.size() ? made.get(index) : null;
    }

    /** The first layout on which a body lies by the rule. */
    @Nullable
    Lanes carrying(Body body) {
        for (int i = 0; i < COUNT; i++) {
            Lanes lanes = get(i);
            if (lanes == null || lanes.carries(body)) {
                return lanes;
            }
        }
        return null;
    }
}
