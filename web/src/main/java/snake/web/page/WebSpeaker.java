package snake.web.page;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import snake.game.scene.Sound;
import snake.game.sound.Synthesiser;

/** Plays sounds through Web Audio, which a browser allows only once the player has pressed something. */
final class WebSpeaker {
    private final AudioBuffer[] buffers = new AudioBuffer[Sound.values().length];
    private @Nullable AudioContext context;

    /** While sound is not {@code wanted}, the device is left alone. */
    WebSpeaker(BooleanSupplier wanted) {
        // A finger counts as it lifts. So does the key that unmutes, since sound was not wanted as it went down.
        for (String gesture : List.of("keydown", "keyup", "pointerup", "click")) {
            Window.current().addEventListener(gesture, event -> {
                if (wanted.getAsBoolean()) {
                    context = unlock(context);
                }
            });
        }
    }

    void play(Sound sound) {

        AudioContext audio = context;
        // A suspended context would keep its sounds, and play them all at once later.
        if (audio == null || !audio.getState().equals("running")) {
            return;
        }
        if (buffers[sound.ordinal()] == null) {
            float[] samples = Synthesiser.render(sound);
            buffers[sound.ordinal()] = audio.createBuffer(1, samples.length, Synthesiser.RATE);
            buffers[sound.ordinal()].copyToChannel(samples, 0);
        }
        AudioBufferSourceNode source = audio.createBufferSource();
        source.setBuffer(buffers[sound.ordinal()]);
        source.connect(audio.getDestination());
        source.start();
    }

    /** Null in a browser without Web Audio. Without a device, resuming fails and the context stays suspended. */
    @JSBody(params = "audio", script = """
            try {
                audio = audio || new AudioContext();
                if (audio.state !== 'running') audio.resume().then(null, function() {});
                return audio;
            } catch (refused) {
                return null;
            }""")
    private static native @Nullable AudioContext unlock(@Nullable AudioContext audio);
}
