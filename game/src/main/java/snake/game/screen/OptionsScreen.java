package snake.game.screen;

import static java.util.stream.Collectors.joining;

import java.util.List;
import snake.game.level.NamedLevel;
import snake.game.setup.Rule;

/** What kind of game the menu starts. */
final class OptionsScreen extends Page {
    private final HomeScreen home;

    OptionsScreen(Session session, HomeScreen home) {
        super(session, home, "Game options", "change");
        this.home = home;
    }

    @Override
    List<Row> rows() {
        NamedLevel level = home.level;
        List<Rule> twists = session.settings.twists();
        return List.of(
                SettingsScreen.mode(session),
                Row.button(
                        "Level",
                        level == null ? LevelScreen.OPEN : level.name(),
                        "Choose the obstacles",
                        () -> session.show(new LevelScreen(session, this, chosen -> home.level = chosen))),
                SettingsScreen.speed(session),
                Row.button(
                        "Twists",
                        twists.isEmpty()
                                ? "none"
                                : twists.size() > 2
                                        ? twists.size() + " on"
                                        : twists.stream().map(Rule::flag).collect(joining(", ")),
                        "Rules that change the game. They all combine",
                        () -> session.show(new TwistsScreen(session, this))),
                Row.button("Play", "Start this game", () -> home.start(null)));
    }
}
