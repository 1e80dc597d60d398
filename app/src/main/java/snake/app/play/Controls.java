package snake.app.play;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import snake.app.game.Match;
import snake.app.game.Seat;
import snake.app.game.Setup;
import snake.app.scene.Action;
import snake.app.scene.Command;

/** Which person's snake a key or a pad steers. */
record Controls(Match match, Keys keys) {
    /** The sets of steering keys: letters, arrows, and a second set of letters. */
    private static final int SETS = 3;

    private static final List<Action> CROSS = List.of(Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT);

    /** The seats that belong to people, whether or not the autopilot has one just now. */
    private List<Seat> people() {
        List<Seat> people = new ArrayList<>();
        for (int i = 0; i < match.seats().size(); i++) {
            if (match.setup().seats().get(i).equals(Setup.PERSON)
                    || match.seats().get(i).isPerson()) {
                people.add(match.seats().get(i));
            }
        }
        return people;
    }

    /** One person alone has every key and pad. With more people than sets of keys, the pads go first to those left over. */
    @Nullable
    Seat seat(Command from) {
        List<Seat> people = people();
        int person = 0;
        if (people.size() > 1 && from instanceof Command.Key key) {
            person = keys.set(key.name());
        } else if (people.size() > 1 && from instanceof Command.Pad pad) {
            person = (pad.number() + (people.size() > SETS ? SETS : 0)) % people.size();
        }
        return person < people.size() ? people.get(person) : null;
    }

    /** What to say while the game waits for its first key. */
    String prompt() {
        List<Seat> people = people();
        if (match.seats().size() == 1) {
            return "Press an arrow key to start";
        }
        if (people.size() == 1) {
            return "You are snake " + (match.seats().indexOf(people.get(0)) + 1) + ". Steer to start";
        }
        StringJoiner prompt = new StringJoiner("  ", "Steer to start.  ", "");
        for (int person = 0; person < Math.min(people.size(), SETS + 1); person++) {
            prompt.add((match.seats().indexOf(people.get(person)) + 1)
                    + (person == SETS && people.size() > SETS + 1 ? "+" : "") + ": " + label(person));
        }
        return prompt.toString();
    }

    private String label(int set) {
        if (set == 1 || set == SETS) {
            return set == 1 ? "arrows" : "pad";
        }
        return CROSS.stream()
                .flatMap(action -> keys.of(action).stream()
                        .filter(key -> keys.set(key) == set)
                        .limit(1))
                .collect(joining());
    }
}
