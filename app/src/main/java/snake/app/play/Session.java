package snake.app.play;

import java.util.function.LongSupplier;
import snake.app.game.Match;
import snake.app.game.Mode;
import snake.app.game.Setup;
import snake.app.game.Speed;
import snake.app.scene.Action;
import snake.app.scene.Command;
import snake.app.scene.Scene;

/** All that a front end talks to. It runs on one thread. */
public final class Session {
    /** From {@link #advance}: nothing will happen before the next command. */
    public static final long IDLE = Long.MAX_VALUE;

    final LongSupplier clock;
    final Keys keys = new Keys();
    Mode mode = Mode.CLASSIC;
    Speed speed = Speed.NORMAL;
    boolean blinking = true;
    String padStatus = "";
    private Screen screen;
    private boolean finished;

    /** Opens on the menu. The clock counts nanoseconds. */
    public Session(LongSupplier clock) {
        this.clock = clock;
        screen = new HomeScreen(this);
    }

    public void play(Setup setup) {
        show(new GameScreen(this, new Match(setup)));
    }

    public void setBlinking(boolean blinking) {
        this.blinking = blinking;
    }

    public void handle(Command command) {
        if (command instanceof Command.Key key) {
            Action action = keys.action(key.name());
            if (action != null) {
                act(action);
            }
        } else if (command instanceof Command.Press press) {
            act(press.action());
        } else if (command instanceof Command.Pad pad) {
            act(pad.action());
        } else if (command instanceof Command.PadStatus status) {
            padStatus = status.text();
        } else if (command instanceof Command.LookAway) {
            screen.lookAway();
        } else if (command instanceof Command.LostFocus) {
            screen.loseFocus();
        } else if (screen instanceof Menu menu) {
            menu.mouse(command);
        }
    }

    private void act(Action action) {
        if (action == Action.QUIT) {
            finished = true;
        } else if (action == Action.HELP && !(screen instanceof HelpScreen)) {
            screen.lookAway();
            show(new HelpScreen(this, screen));
        } else {
            screen.act(action);
        }
    }

    /** Does what has come due. Returns the nanoseconds until more is, or {@link #IDLE}. */
    public long advance() {
        return screen.advance();
    }

    public Scene scene() {
        return screen.scene();
    }

    public boolean isQuit(Command.Key key) {
        return keys.action(key.name()) == Action.QUIT;
    }

    public boolean isFinished() {
        return finished;
    }

    void quit() {
        finished = true;
    }

    void show(Screen next) {
        screen = next;
    }
}
