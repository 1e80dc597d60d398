package snake.app.e2e.play;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import snake.app.e2e.Sandbox;
import snake.app.image.Pixels;

/** An X server of its own with a window manager, and the game in a window on it. */
final class Desktop {
    static final Color GREEN = new Color(0x45D67E);

    private final Sandbox sandbox;
    private final List<Process> started = new ArrayList<>();
    private final String display;
    private String window;

    Desktop(Sandbox sandbox) throws Exception {
        List.of("Xvfb", "xdotool", "openbox", "wmctrl").forEach(Sandbox::require);
        this.sandbox = sandbox;
        Process server = sandbox.builder(List.of(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        "1600x1000x24",
                        "-fbdir",
                        ".",
                        "-nolisten",
                        "tcp",
                        "-noreset"))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        started.add(server);
        display = ":" + Sandbox.firstLine(server);
        start("openbox > /dev/null 2>&1");
        Sandbox.await(() -> shell("wmctrl -m"), name -> name.contains("Openbox"));
    }

    String shell(String line) throws Exception {
        return sandbox.shell("export DISPLAY=" + display + "; " + line).out().strip();
    }

    private Process start(String line) throws IOException {
        ProcessBuilder builder = sandbox.builder(List.of("sh", "-c", "exec " + line))
                .redirectErrorStream(true)
                .redirectOutput(sandbox.home().resolve("output").toFile());
        builder.environment().put("DISPLAY", display);
        started.add(builder.start());
        return started.get(started.size() - 1);
    }

    Process open(String line) throws Exception {
        Process game = start(line);
        Sandbox.await(() -> shell("xdotool getactivewindow getwindowname"), "Snake"::equals);
        window = shell("xdotool getactivewindow");
        await(screen -> Pixels.count(screen, new Color(0x0E161F)) > 1000);
        return game;
    }

    String window() {
        return window;
    }

    void keys(String keys) throws Exception {
        shell("xdotool key " + keys);
    }

    /** The whole screen, from the server's frame buffer file: a header, then 32-bit little-endian pixels. */
    BufferedImage screen() throws IOException {
        byte[] file = Files.readAllBytes(sandbox.home().resolve("Xvfb_screen0"));
        int[] pixels = new int[1600 * 1000];
        ByteBuffer.wrap(file, file.length - 4 * pixels.length, 4 * pixels.length)
                .order(java.nio.ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(pixels);
        BufferedImage image = new BufferedImage(1600, 1000, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 1600, 1000, pixels, 0, 1600);
        return image;
    }

    BufferedImage await(Predicate<BufferedImage> test) throws Exception {
        return Sandbox.await(this::screen, test);
    }

    /** Waits until the pixels of a colour have bounds that pass the test. */
    Rectangle await(Color colour, Predicate<Rectangle> test) throws Exception {
        return Sandbox.await(() -> Pixels.bounds(screen(), colour), test);
    }

    void close() throws InterruptedException {
        Collections.reverse(started);
        for (Process process : started) {
            process.destroy();
            Sandbox.status(process);
        }
    }
}
