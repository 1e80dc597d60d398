package snake.app.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import snake.game.format.share.ShareCode;
import snake.game.setup.Mode;
import snake.game.testing.Tester;

/** The first menu in a browser, and what is pasted into it. */
class BrowserHomeIT extends BrowserTestBase {
    @Test
    void itFitsASmallPhoneOverASnakeThatStopsForReducedMotion() {
        Tab tab = openPhone(320, 568, "");
        tab.shows("0 of 90 stars");
        assertThat(tab.page().locator("#entries button")).hasCount(7);
        assertThat(tab.page().evaluate("entries.scrollHeight - entries.clientHeight"))
                .isEqualTo(0);
        assertThat(tab.button("More")).isInViewport();
        assertThat(tab.page().locator("#board")).isVisible();

        tab.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        assertThat(tab.page().locator("#board")).isHidden();

        tab.button("Versus").tap();
        tab.button("Next People").tap();
        assertThat(tab.button("People: 0")).isVisible();
    }

    @Test
    void aCodeOrALinkIsPastedOnTheMenuOrIntoItsField() throws IOException {
        String code =
                ShareCode.encode(new Tester().plays(Mode.BEANS).types("dddw").lastReplay());
        desktop.grantPermissions(List.of("clipboard-write"));
        Tab tab = open("");
        paste(tab, chromium.address + "?race#" + code);
        tab.showsTitle("A race");

        tab.page().navigate(chromium.address);
        paste(tab, chromium.address + POCKET);
        tab.showsStatus("Length 5/20");

        tab.page().navigate(chromium.address);
        tab.clickUnderMore("Paste a code");
        tab.page().getByPlaceholder("Paste it here").fill(code);
        tab.keys("Enter");
        tab.shows("Move ");
    }

    private static void paste(Tab tab, String text) {
        tab.button("Play").waitFor();
        tab.page().evaluate("text => navigator.clipboard.writeText(text)", text);
        tab.keys("Control+v");
    }
}
