package snake.app.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;

/** A browser's tab, as a player uses it. Its checks wait for the page to catch up. */
record Tab(Page page, CDPSession devTools) {
    static Tab open(BrowserContext profile, String address) {
        Page page = profile.newPage();
        page.navigate(address);
        return new Tab(page, profile.newCDPSession(page));
    }

    Locator button(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(Pattern.compile("^" + name)))
                .first();
    }

    void click(String name) {
        button(name).click();
    }

    /** From the first menu, chooses an entry that is one step down. */
    void clickUnderMore(String name) {
        click("More");
        click(name);
    }

    void keys(String names) {
        for (String name : names.split(" ", -1)) {
            page.keyboard().press(name);
        }
    }

    JsonObject send(String method, String json) {
        return devTools.send(method, JsonParser.parseString(json).getAsJsonObject());
    }

    /** Lands a finger on the first x y pair, and draws it through the others. It stays down. */
    void touch(double... points) {
        for (int i = 0; i < points.length; i += 2) {
            send(
                    "Input.dispatchTouchEvent",
                    "{type: %s, touchPoints: [{x: %s, y: %s}]}"
                            .formatted(i == 0 ? "touchStart" : "touchMove", points[i], points[i + 1]));
        }
    }

    void lift() {
        send("Input.dispatchTouchEvent", "{type: touchEnd, touchPoints: []}");
    }

    void showsTitle(String title) {
        assertThat(page.getByRole(AriaRole.HEADING, new Page.GetByRoleOptions().setLevel(1)))
                .hasText(title);
    }

    void showsStatus(String pattern) {
        assertThat(page.getByRole(AriaRole.STATUS)).containsText(Pattern.compile(pattern));
    }

    void showsNotice(String words) {
        assertThat(page.getByRole(AriaRole.ALERT)).containsText(words);
    }

    void shows(String words) {
        assertThat(page.getByText(words).first()).isVisible();
    }

    /** Waits for the end of a game, and out the moment in which its card takes no input. */
    void showsCard() {
        button("Share").waitFor();
        page.waitForTimeout(450);
    }
}
