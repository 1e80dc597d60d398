package snake.app.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snake.app.e2e.Sandbox;

/** What a room asks of the browser itself: the address, the history, the tab's storage and the page's cache. */
class BrowserRoomIT extends BrowserTestBase {
    /** Until the page has reloaded itself, it greets the server as an older release would. */
    private static final String OLDER_RELEASE = """
            if (performance.getEntriesByType('navigation')[0].type !== 'reload') {
              const send = WebSocket.prototype.send;
              WebSocket.prototype.send = function(hello) { send.call(this, hello.replace(/\\d+/, '0')); };
            }""";

    @Test
    void aSeatOutlivesAReloadAndAStoppedServerSaysSo() throws Exception {
        Process server = new Sandbox(home)
                .builder(List.of(Sandbox.JAVA, "-jar", Sandbox.JAR, "web", "--port", "0"))
                .start();
        try {
            String address = Sandbox.firstLine(server);
            Tab maker = Tab.open(chromium.phone(320, 568, 1), address);
            maker.click("Versus");
            maker.click("Make a room");
            maker.shows("Only this computer can join");
            maker.page().waitForFunction("() => document.querySelector('#invitation img').naturalWidth > 0");
            String link = maker.page().locator("#invitation .link").textContent();
            assertThat(maker.page()).hasURL(link);

            // One touch opens the field, and it stays open while a guest comes.
            maker.page().getByLabel("Your name").tap();
            maker.shows("The name that the others see");
            maker.keys("M a k");

            desktop.addInitScript(OLDER_RELEASE);
            Tab guest = Tab.open(desktop, link);
            assertThat(guest.button("2. ")).containsText("you");
            maker.shows("2. Player");
            maker.keys("e r");
            guest.shows("1. Maker");
            guest.page().reload();
            assertThat(guest.button("2. ")).containsText("you");
            assertThat(guest.button("3. ")).hasCount(0);

            guest.page().evaluate("history.back()");
            guest.showsTitle("Snake");
            assertThat(guest.page()).hasURL(address);
            assertThat(maker.button("2. ")).hasCount(0);

            server.destroy();
            maker.shows("The server has stopped.");
            maker.click("OK");
            maker.showsTitle("Versus");
        } finally {
            server.destroyForcibly();
        }
    }
}
