package snake.app.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.app.e2e.play.Desktop.GREEN;

import java.awt.Color;
import java.awt.Rectangle;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;
import snake.app.image.Pixels;

class WindowIT {
    private static final Color FLOOR = new Color(0x1E2E3C);
    private static final Color GOLD = new Color(0xFFD166);

    private Sandbox sandbox;
    private Desktop desktop;

    @BeforeEach
    void open(@TempDir Path home) throws Exception {
        sandbox = new Sandbox(home);
        desktop = new Desktop(sandbox);
    }

    @AfterEach
    void close() throws Exception {
        if (desktop != null) {
            desktop.close();
        }
    }

    @Test
    void fromAClickOnPlayToACrashAndTheCloseButton() throws Exception {
        Process game = desktop.open(Sandbox.SNAKE + " --window");
        Rectangle menu = desktop.await(GREEN, green -> green.width > 400);
        // Play lies right under the logo.
        desktop.shell("xdotool mousemove " + (int) menu.getCenterX() + " " + (menu.y + 160) + " click 1");
        Rectangle field = desktop.await(FLOOR, floor -> floor.width == 900);
        desktop.keys("Up");
        desktop.await(GOLD, star -> !star.isEmpty() && star.y < field.y && star.height < 40);
        desktop.shell("wmctrl -c Snake");
        assertThat(Sandbox.status(game)).isZero();
        assertThat(sandbox.home().resolve("output")).isEmptyFile();
    }

    @Test
    void keysMoveSpritesByWholePixels() throws Exception {
        Pixels.square(sandbox.home().resolve("body.png"), 8, Color.BLUE);
        Pixels.square(sandbox.home().resolve("food.png"), 8, Color.MAGENTA);
        desktop.open(Sandbox.SNAKE + " play --window --mode handheld --step --seed 1 --sprites .");
        Rectangle start = desktop.await(Color.BLUE, body -> body.width == 76 && body.height == 16);
        desktop.keys("Down S j");
        desktop.await(Color.BLUE, new Rectangle(start.x + 60, start.y, 16, 76)::equals);
    }

    @Test
    void onAzertyTheKeysGoByPosition() throws Exception {
        Sandbox.require("setxkbmap");
        Pixels.square(sandbox.home().resolve("body.png"), 8, Color.BLUE);
        Pixels.square(sandbox.home().resolve("food.png"), 8, Color.MAGENTA);
        desktop.shell("setxkbmap fr");
        Process game = desktop.open(Sandbox.SNAKE + " play --window --mode handheld --step --seed 1 --sprites .");
        Rectangle start = desktop.await(Color.BLUE, body -> body.width == 76 && body.height == 16);
        desktop.keys("s q q q");
        desktop.await(Color.BLUE, new Rectangle(start.x, start.y + 20, 76, 16)::equals);
        desktop.keys("a");
        assertThat(Sandbox.status(game)).isZero();
    }

    @Test
    void closingTheWindowSavesTheGame() throws Exception {
        Process game = desktop.open(Sandbox.SNAKE + " play --window --wrap");
        desktop.keys("d");
        desktop.await(GOLD, Rectangle::isEmpty);
        desktop.shell("wmctrl -c Snake");
        assertThat(Sandbox.status(game)).isZero();
        assertThat(sandbox.home().resolve("data/snake/saved")).isDirectoryContaining("glob:**.json");
    }

    @Test
    void losingFocusPauses() throws Exception {
        desktop.open(Sandbox.SNAKE + " play --window --wrap");
        desktop.keys("d");
        desktop.await(GOLD, Rectangle::isEmpty);
        Rectangle field = desktop.await(FLOOR, floor -> floor.width == 900);
        desktop.await(GREEN, snake -> !snake.isEmpty() && field.contains(snake));
        desktop.shell(
                "xdotool windowminimize --sync " + desktop.window() + " windowactivate --sync " + desktop.window());
        // "Paused" stands on a green plate under the field.
        desktop.await(GREEN, green -> green.getMaxY() > field.getMaxY() + 20);
    }

    @Test
    void fullScreenOnHiDpiUsesEveryPixel() throws Exception {
        desktop.open(Sandbox.JAVA + " -Dsun.java2d.uiScale=2 -jar " + Sandbox.JAR + " play --window");
        desktop.keys("F11");
        // An odd cell size could not come from a picture drawn at half the size and doubled.
        desktop.await(FLOOR, floor -> floor.width == 30 * 41);
    }

    @Test
    void withoutSdlTheKeyboardStillWorks() throws Exception {
        Process game = desktop.open(Sandbox.JAVA + " -Dorg.lwjgl.libname=missing -jar " + Sandbox.JAR + " --window");
        desktop.keys("Return");
        desktop.await(FLOOR, floor -> floor.width == 900);
        desktop.keys("q");
        assertThat(Sandbox.status(game)).isZero();
        assertThat(sandbox.home().resolve("output")).isEmptyFile();
    }
}
