package snake.game.screen;

import static java.util.stream.Collectors.joining;

import java.util.List;
import snake.engine.Level;
import snake.game.level.NamedLevel;
import snake.game.setup.Rule;
import snake.game.text.Text;

/** What kind of game the menu starts. */
final class OptionsScreen extends Page {
    private static final String USUAL = "usual";
    private static final List<String> SIZES =
            List.of(USUAL, "10x10", "14x12", "14x22", "20x16", "20x20", "30x20", "38x20", "48x30");
    private static final List<Integer> FOODS = List.of(1, 2, 3, 5, 10, 25);

    private final HomeScreen home;

    OptionsScreen(Session session, HomeScreen home) {
        super(session, home, "Game options", "change");
        this.home = home;
    }

    @Override
    List<Row> rows() {
        NamedLevel level = home.level;
        Level field = session.settings.field();
        Boolean wrap = session.settings.wrap();
        List<Rule> twists = session.settings.twists();
        return List.of(
                SettingsScreen.mode(session),
                Row.button(
                        "Level",
                        level == null ? LevelScreen.OPEN : level.name(),
                        "Choose the obstacles",
                        () -> session.show(new LevelScreen(session, this, chosen -> home.level = chosen))),
                Row.choice(
                        "Size",
                        level == null
                                ? "The open field's width and height"
                                : "For the open field: a level has its own size",
                        SIZES,
                        field == null ? USUAL : Text.size(field),
                        size -> set("size", size)),
                Row.choice(
                        "Foods",
                        "How many lie on the field",
                        FOODS,
                        session.settings.food(),
                        count -> session.set("food", count)),
                Row.choice(
                        "Wrap",
                        "Whether you come back in at the opposite edge",
                        List.of(USUAL, "on", "off"),
                        wrap == null ? USUAL : wrap ? "on" : "off",
                        choice -> set("wrap", choice)),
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

    /** The usual, which the mode or the level decides, is stored as no value. */
    private void set(String key, String value) {
        session.set(key, value.equals(USUAL) ? "" : value);
    }
}
