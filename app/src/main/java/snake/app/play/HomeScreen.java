package snake.app.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.app.game.BuiltInPilot;
import snake.app.game.Mode;
import snake.app.game.Options;
import snake.app.game.Speed;
import snake.app.scene.Action;
import snake.app.scene.Panel;
import snake.app.scene.Scene;

/** The main menu. */
final class HomeScreen extends Menu {
    HomeScreen(Session session) {
        super(session);
    }

    @Override
    List<Row> rows() {
        return List.of(
                Row.button("Play", "Start a new game", () -> start(null)),
                Row.choice(
                        "Mode",
                        session.mode.summary(),
                        List.of(Mode.values()),
                        session.mode,
                        mode -> session.mode = mode),
                Row.choice(
                        "Speed",
                        "How fast a game starts",
                        Speed.FOR_PEOPLE,
                        session.speed,
                        speed -> session.speed = speed),
                Row.button(
                        "Watch the autopilot",
                        "Sit back, or take over at any time",
                        () -> start(BuiltInPilot.AUTOPILOT.toString())),
                Row.button("Help", "The keys and the rules", () -> session.show(new HelpScreen(session, this))),
                Row.button("Quit", "Leave the game", session::quit));
    }

    private void start(@Nullable String pilot) {
        Options options = new Options(session.mode);
        options.speed = session.speed;
        options.pilot = pilot;
        session.play(options.resolve());
    }

    /** Back from the main menu only points at Quit, so that one key too many does not end the program. */
    @Override
    void back() {
        selected = rows().size() - 1;
    }

    @Override
    public Scene scene() {
        return new Scene(
                null,
                List.of(),
                panel(Panel.Kind.HOME, "Snake"),
                "",
                List.of(session.keys.hint(Action.CONFIRM, "choose"), session.keys.hint(Action.QUIT, "quit")));
    }
}
