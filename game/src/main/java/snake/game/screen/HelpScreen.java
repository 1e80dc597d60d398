package snake.game.screen;

import java.util.Arrays;
import java.util.List;
import snake.game.match.Match;
import snake.game.scene.Action;

/** The keys and the rules; over a game, also the command that starts it again. */
final class HelpScreen extends Page {
    private final String command;
    private final boolean hasHealth;

    HelpScreen(Session session, Screen previous) {
        super(session, previous, "Help", "");
        Match match = previous.match();
        hasHealth = match == null && session.settings.mode().hasRuleset();
        command = match == null ? "" : session.command.apply(match);
    }

    @Override
    List<Row> rows() {
        String note = !command.isEmpty()
                ? "This game again: " + command
                : (session.host.isTouchScreen() ? "Swipe anywhere to turn. " : "")
                        + "Eat to grow. Keep off the walls and your own body. "
                        + (hasHealth ? "Eat before your health runs out. " : "Fill the field to win. ")
                        + session.padStatus;
        return Arrays.stream(Action.values())
                .filter(session.host::offers)
                .map(action -> Row.button(action.label(), keys(action), note, this::back))
                .toList();
    }

    private String keys(Action action) {
        return String.join("  ", session.keys.labels(action)) + (action == Action.BOOST ? "  Shift" : "");
    }
}
