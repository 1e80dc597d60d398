package snake.app.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import snake.game.testing.Corpus110;

/** The page finds all that the page of release 1.1.0 stored, on a phone of the same size. */
class BrowserCorpus110IT extends BrowserTestBase {
    @Test
    void aPhoneKeepsWhatItStored() throws IOException {
        Tab tab = openPhone(390, 664, "");
        tab.page()
                .evaluate(
                        "text => { localStorage.clear(); Object.assign(localStorage, JSON.parse(text)); }",
                        Corpus110.text("browser.json"));

        // The phone's own field, of 16x20, has the score.
        visit(tab, "?mode=classic");
        tab.shows("Best 2");

        visit(tab, "?level=doors");
        tab.showsStatus("Length 3");

        visit(tab, "?daily=2026-12-29");
        assertThat(tab.button("Hide ghost")).isVisible();

        visit(tab, "?campaign");
        assertThat(tab.button("Stage 1.*: silver")).isVisible();

        visit(tab, "");
        tab.clickUnderMore("Settings");
        assertThat(tab.page().getByLabel("Name")).hasValue("Zoë");

        visit(tab, "");
        tab.clickUnderMore("Your stages");
        assertThat(tab.button("Stage 1.*: gold")).isVisible();

        visit(tab, "");
        tab.click("Continue");
        tab.shows("Goal 1/3");
        tab.keys("d d w");
        tab.showsTitle("Gold!");
    }

    private static void visit(Tab tab, String tail) {
        tab.page().navigate(chromium.address + tail);
    }
}
