package snake.app.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.app.game.Mode;
import snake.app.game.Speed;
import snake.app.scene.Action;
import snake.app.scene.Theme;

/** The settings. Each is kept as soon as it changes. */
final class SettingsScreen extends Page {
    /** The name while it is being typed. */
    private @Nullable String typed;

    SettingsScreen(Session session, Screen previous) {
        super(session, previous, "Settings", "change");
    }

    static Row mode(Session session) {
        Mode now = session.settings.mode();
        return Row.choice("Mode", now.summary(), List.of(Mode.values()), now, mode -> session.set("mode", mode));
    }

    static Row speed(Session session) {
        return Row.choice(
                "Speed",
                "How fast a game starts",
                Speed.FOR_PEOPLE,
                session.settings.speed(),
                speed -> session.set("speed", speed));
    }

    @Override
    List<Row> rows() {
        Settings settings = session.settings;
        return List.of(
                typed == null
                        ? Row.button("Name", settings.name(), "Your name in the score tables", () -> typed = "")
                        : Row.button("Name", typed + "_", "Type a name, then Enter. Esc keeps the old one.", () -> {}),
                mode(session),
                speed(session),
                Row.choice(
                        "Theme",
                        "The colours of the snakes and the food",
                        List.of(Theme.values()),
                        settings.theme(),
                        theme -> session.set("theme", theme)),
                Row.choice(
                        "Blinking",
                        "Whether the handheld's food blinks",
                        List.of("on", "off"),
                        session.isBlinking() ? "on" : "off",
                        blink -> {
                            session.setBlinking(blink.equals("on"));
                            session.set("blink", blink);
                        }),
                Row.button("Keys", "Choose your own", () -> session.show(new KeysScreen(session, this))));
    }

    @Override
    public boolean takes(String key) {
        String name = typed;
        if (name == null) {
            return false;
        }
        switch (key) {
            case "enter" -> {
                typed = null;
                session.set("name", name.strip());
            }
            case "esc" -> typed = null;
            case "backspace" ->
                typed = name.isEmpty() ? name : name.substring(0, name.offsetByCodePoints(name.length(), -1));
            default -> {
                String letter = key.equals("space") ? " " : key;
                if (letter.length() == 1
                        && !Character.isISOControl(letter.charAt(0))
                        && Settings.fitsAsName(name + letter)) {
                    typed = name + letter;
                }
            }
        }
        return true;
    }

    @Override
    public void act(Action action) {
        typed = null;
        super.act(action);
    }
}
