package snake.pilot.lanes;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snake.pilot.grid.Body;
import snake.pilot.grid.FloorGraph;

/** The ways to lay lanes on a field. Each is made when it is first needed. */
public final class Layouts {
    private static final int COUNT = 8;

    private final FloorGraph graph;
    private final List<Lanes> made = new ArrayList<>();
    private int tried;

    public Layouts(FloorGraph graph) {
        this.graph = graph;
    }

    /** Null past the last. They come in pairs: a layout, and the same with every lane reversed. */
    public @Nullable Lanes get(int index) {
        while (index >= made.size() && tried < COUNT) {
            Lanes lanes = LaneBuilder.build(graph, tried++);
            if (lanes != null) {
                made.add(lanes);
            }
        }
        return index < made.size() ? made.get(index) : null;
    }

    /** The first layout or its reverse, on a field that has them. */
    Lanes pair(int index) {
        return Objects.requireNonNull(get(index));
    }

    /** Which of that pair more of a body lies on. */
    int nearer(Body body) {
        return pair(1).strays(body.cells()) < pair(0).strays(body.cells()) ? 1 : 0;
    }

    /** The first layout on which a body lies by the rule. */
    public @Nullable Lanes carrying(Body body) {
        for (int i = 0; i < COUNT; i++) {
            Lanes lanes = get(i);
            if (lanes == null || lanes.carries(body)) {
                return lanes;
            }
        }
        return null;
    }
}
