package snake.game.screen;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import snake.game.setup.BuiltInPilot;
import snake.game.setup.Options;
import snake.game.text.UsageException;

/** Sets up a game of several snakes. */
final class VersusScreen extends Page {
    private final Supplier<Options> usual;
    private int people = 1;
    private int pilots = 1;
    private BuiltInPilot pilot = BuiltInPilot.GREEDY;

    VersusScreen(Session session, Screen previous, Supplier<Options> usual) {
        super(session, previous, "Versus", "choose");
        this.usual = usual;
    }

    @Override
    List<Row> rows() {
        List<Integer> counts =
                IntStream.rangeClosed(0, Options.MAX_SNAKES).boxed().toList();
        return List.of(
                Row.button("Start", "The last snake alive wins the round. Head on, the longer one lives.", this::start),
                Row.choice(
                        "People",
                        "The first steers with WASD, the second with the arrows, the third with HJKL; or use gamepads",
                        counts,
                        people,
                        count -> {
                            // Adding a second person to a duel takes the pilot's place.
                            pilots = fit(people == 1 && count == 2 && pilots == 1 ? 0 : pilots, count);
                            people = count;
                        }),
                Row.choice("Pilots", "Snakes that steer themselves", counts, pilots, count -> {
                    pilots = count;
                    people = fit(people, count);
                }),
                Row.choice(
                        "Pilot",
                        "greedy is quick and careless; planner looks ahead",
                        List.of(BuiltInPilot.GREEDY, BuiltInPilot.PLANNER),
                        pilot,
                        chosen -> pilot = chosen));
    }

    /** As near to {@code wanted} as makes two to eight snakes with the others. */
    private static int fit(int wanted, int others) {
        return Math.max(Math.max(0, 2 - others), Math.min(wanted, Options.MAX_SNAKES - others));
    }

    private void start() {
        Options options = usual.get();
        options.players = people;
        options.versus.addAll(Collections.nCopies(pilots, pilot.toString()));
        try {
            session.play(options.resolve());
        } catch (UsageException tooSmall) {
            session.tell(String.valueOf(tooSmall.getMessage()));
        }
    }
}
