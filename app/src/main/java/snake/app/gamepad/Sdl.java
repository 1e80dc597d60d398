package snake.app.gamepad;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.system.Configuration;
import snake.game.scene.Action;
import snake.game.scene.Command;
import snake.game.scene.Stick;

/** The pads that SDL sees. All calls must come from one thread. */
final class Sdl {
    private record Pad(int id, long handle, Stick stick) {}

    private final Consumer<Command> commands;
    private final SDL_Event event;
    /** By player number. A pad that is pulled out leaves its number to the next one plugged in. */
    private final Map<Integer, Pad> pads = new TreeMap<>();

    /** Throws {@link IllegalStateException} or {@link LinkageError} where SDL cannot start. */
    Sdl(Consumer<Command> commands) {
        this.commands = commands;
        if (Runtime.version().feature() >= 25) {
            // The default uses Unsafe, of which these JVMs warn. LWJGL reads this as soon as any of it is loaded.
            System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
        }
        Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException(SDLError.SDL_GetError());
        }
        event = SDL_Event.create();
        report();
    }

    boolean hasPads() {
        return !pads.isEmpty();
    }

    void poll() {
        while (SDLEvents.SDL_PollEvent(event)) {
            switch (event.type()) {
                case SDLEvents.SDL_EVENT_GAMEPAD_ADDED -> plug(event.gdevice().which());
                case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED ->
                    unplug(number(event.gdevice().which()));
                case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN ->
                    button(number(event.gbutton().which()), event.gbutton().button());
                case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP ->
                    release(number(event.gbutton().which()), event.gbutton().button());
                default -> {}
            }
        }
        // The axes are read together: their events come one at a time, and half of a move would look like a turn.
        pads.forEach((number, pad) -> press(
                number,
                pad.stick()
                        .moveTo(
                                axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX),
                                axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY))));
    }

    private static double axis(Pad pad, int axis) {
        return SDLGamepad.SDL_GetGamepadAxis(pad.handle(), axis) / 32768.0;
    }

    private void button(int number, int button) {
        Pad pad = pads.get(number);
        if (pad != null) {
            press(number, action(pad, button));
        }
    }

    private void release(int number, int button) {
        Pad pad = pads.get(number);
        if (pad != null && action(pad, button) == Action.BOOST) {
            commands.accept(new Command.Release(null));
        }
    }

    /** The face buttons go by what is printed on them, since Nintendo puts A where others have B. */
    private static @Nullable Action action(Pad pad, int button) {
        return switch (SDLGamepad.SDL_GetGamepadButtonLabel(pad.handle(), button)) {
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_A, SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CROSS -> Action.CONFIRM;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_B, SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CIRCLE -> Action.BACK;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_Y, SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_TRIANGLE ->
                Action.AUTOPILOT;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_X, SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_SQUARE -> Action.BOOST;
            default -> unlabelled(button);
        };
    }

    private static @Nullable Action unlabelled(int button) {
        return switch (button) {
            case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP -> Action.UP;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN -> Action.DOWN;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT -> Action.LEFT;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> Action.RIGHT;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_START -> Action.PAUSE;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> Action.SLOWER;
            case SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> Action.FASTER;
            default -> null;
        };
    }

    private void press(int number, @Nullable Action action) {
        if (number >= 0 && action != null) {
            commands.accept(new Command.Pad(number, action));
        }
    }

    private int number(int id) {
        return pads.entrySet().stream()
                .filter(entry -> entry.getValue().id() == id)
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(-1);
    }

    private void plug(int id) {
        long handle = number(id) < 0 ? SDLGamepad.SDL_OpenGamepad(id) : 0;
        if (handle != 0) {
            int number = 0;
            while (pads.containsKey(number)) {
                number++;
            }
            pads.put(number, new Pad(id, handle, new Stick()));
            report();
        }
    }

    private void unplug(int number) {
        Pad pad = pads.remove(number);
        if (pad != null) {
            SDLGamepad.SDL_CloseGamepad(pad.handle());
            commands.accept(new Command.ForcePause());
            report();
        }
    }

    private void report() {
        String names = pads.values().stream()
                .map(pad -> SDLGamepad.SDL_GetGamepadName(pad.handle()))
                .collect(joining(", "));
        commands.accept(new Command.PadStatus(
                pads.isEmpty()
                        ? "No gamepad is plugged in."
                        : "Gamepad: " + names + ". A confirms, B goes back, X boosts, Start pauses."));
    }
}
