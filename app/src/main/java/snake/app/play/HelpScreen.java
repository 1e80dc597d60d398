package snake.app.play;

import java.util.List;
import snake.app.scene.Action;
import snake.app.scene.Panel;
import snake.app.scene.Scene;

/** The keys and the rules. */
final class HelpScreen extends Menu {
    private final Screen previous;

    HelpScreen(Session session, Screen previous) {
        super(session);
        this.previous = previous;
    }

    @Override
    List<Row> rows() {
        return List.of(
                row("Up", Action.UP),
                row("Down", Action.DOWN),
                row("Left", Action.LEFT),
                row("Right", Action.RIGHT),
                row("Pause", Action.PAUSE),
                row("Autopilot on and off", Action.AUTOPILOT),
                row("Faster", Action.FASTER),
                row("Slower", Action.SLOWER),
                row("Back", Action.BACK),
                row("Quit", Action.QUIT));
    }

    private Row row(String label, Action action) {
        return new Row(
                new Panel.Entry(label, String.join("  ", session.keys.labels(action)), false),
                "Eat to grow. Keep off the walls and your own body. Fill the field to win. " + session.padStatus,
                step -> back());
    }

    @Override
    void back() {
        session.show(previous);
    }

    @Override
    public Scene scene() {
        return new Scene(
                null, List.of(), panel(Panel.Kind.PAGE, "Help"), "", List.of(session.keys.hint(Action.BACK, "back")));
    }
}
