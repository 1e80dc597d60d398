package snake.app.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;

/** Gives all tests one Chromium, and fails any in which the page throws or asks another host for something. */
abstract class BrowserTestBase {
    /** A game that moves only on a key. Its snake starts in the top row, heading right. */
    static final String POCKET = "?mode=pocket&seed=3";

    static Chromium chromium;

    @RegisterExtension
    static final BeforeEachCallback SHARED = context -> {
        Sandbox.require("chromium");
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
        chromium = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Chromium.class, type -> new Chromium(), Chromium.class);
    };

    @TempDir
    Path home;

    BrowserContext desktop;
    private final List<String> faults = new ArrayList<>();

    @BeforeEach
    void openProfile() {
        desktop = watched(chromium.desktop());
    }

    @AfterEach
    void closeProfiles() {
        if (chromium != null) {
            chromium.browser.contexts().forEach(BrowserContext::close);
        }
        assertThat(faults).isEmpty();
    }

    private BrowserContext watched(BrowserContext profile) {
        profile.onWebError(error -> faults.add(error.error()));
        profile.onRequest(request -> {
            if (!request.url().matches("(http://127\\.0\\.0\\.1:|file:|blob:).*")) {
                faults.add(request.url());
            }
        });
        return profile;
    }

    Tab open(String tail) {
        return Tab.open(desktop, chromium.address + tail);
    }

    Tab openPhone(int width, int height, String tail) {
        return Tab.open(watched(chromium.phone(width, height, 2.625)), chromium.address + tail);
    }

    /** Plays {@link #POCKET} into the top wall. */
    static void crash(Tab tab) {
        tab.showsStatus("Length 5/20");
        tab.keys("ArrowUp");
        tab.showsCard();
    }
}
