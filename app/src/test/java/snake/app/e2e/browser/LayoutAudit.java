package snake.app.e2e.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Checks the screen that a page shows at the sizes of four phones, and runs axe-core on it. */
final class LayoutAudit {
    /** The sizes that a browser's own bars leave. */
    private static final int[][] SIZES = {{740, 360}, {390, 720}, {375, 553}, {320, 454}};

    /** Set this variable to a folder to get a picture of each screen at each size. */
    private static final String PICTURES = System.getenv("SNAKE_SCREENSHOTS");

    private static final String SCRIPT = resource("browser/layout.js");
    private static final String AXE = resource("axe.min.js");

    final List<String> faults = new ArrayList<>();
    private final Page page;
    private int checked;
    private boolean light = true;

    LayoutAudit(Page page) {
        this.page = page;
        page.addInitScript(SCRIPT);
    }

    private static String resource(String name) {
        try (InputStream in = LayoutAudit.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    String screen() {
        return (String) page.evaluate("audit.settle().then(audit.screen)");
    }

    /** The page is left at the smallest size. */
    void check() {
        String screen = screen();
        checked++;
        for (int[] size : SIZES) {
            page.setViewportSize(size[0], size[1]);
            if (screen.startsWith("game") && screen().startsWith("card Paused")) {
                // Turning the phone has paused it.
                page.keyboard().press("p");
            }
            String where = size[0] + "x" + size[1];
            note(screen + " at " + where, "audit.faults()");
            if (PICTURES != null) {
                String name = checked + "-" + screen.replaceAll("\\W+", "-") + "-" + where + ".png";
                page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(PICTURES, name)));
            }
        }
        if (!(Boolean) page.evaluate("'axe' in window")) {
            page.evaluate(AXE);
        }
        note(screen, "audit.violations()");
        // Only the colours differ between light and dark.
        light = !light;
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(light ? ColorScheme.LIGHT : ColorScheme.DARK));
        note(screen + (light ? ", light" : ", dark"), "audit.violations('color-contrast')");
    }

    private void note(String where, String question) {
        ((List<?>) page.evaluate(question)).forEach(fault -> faults.add(where + ": " + fault));
    }
}
