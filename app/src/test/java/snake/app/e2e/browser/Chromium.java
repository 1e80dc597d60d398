package snake.app.e2e.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import snake.app.e2e.Sandbox;

/** The installed Chromium, and {@code snake web} on loopback for it to visit. */
final class Chromium implements AutoCloseable {
    final Browser browser;
    final String address;
    private final Playwright playwright;
    private final Process server;

    Chromium() {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(Sandbox.find("chromium").orElseThrow())
                        // Until a first tab has loaded, Chromium puts off its background work, such as looking
                        // for a newer service worker, for a minute.
                        .setIgnoreDefaultArgs(List.of("--no-startup-window"))
                        .setArgs(List.of(
                                // Where there is no graphics card, imitating one takes most of the tests' time.
                                "--disable-gpu",
                                "--disable-background-networking",
                                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")));
        try {
            server = new Sandbox(Sandbox.ROOT.resolve("app/target"))
                    .builder(List.of(Sandbox.JAVA, "-jar", Sandbox.JAR, "web", "--port", "0"))
                    .start();
            address = Sandbox.firstLine(server);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A profile with nothing stored. */
    BrowserContext desktop() {
        return browser.newContext(new Browser.NewContextOptions().setViewportSize(1100, 720));
    }

    BrowserContext phone(int width, int height, double pixelRatio) {
        return browser.newContext(new Browser.NewContextOptions()
                .setViewportSize(width, height)
                .setDeviceScaleFactor(pixelRatio)
                .setIsMobile(true)
                .setHasTouch(true));
    }

    @Override
    public void close() {
        server.destroyForcibly();
        playwright.close();
    }
}
