package snake.app.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import snake.app.e2e.Sandbox;
import snake.game.challenge.Daily;

/** Playing in a browser, by keys, fingers and gamepads. */
class BrowserPlayIT extends BrowserTestBase {
    @Test
    void aGameByTouchAndAutopilotIsValidOnTheJvm() throws Exception {
        Tab tab = openPhone(375, 667, POCKET);
        tab.shows("Swipe to start");
        tab.touch(200, 200, 200, 240, 160, 240);
        tab.lift();
        tab.button("Autopilot").tap();
        tab.button("Hand over").tap();
        tab.showsStatus("Length 20/20");
        tab.showsCard();
        Path file = home.resolve("game.json");
        tab.page().waitForDownload(() -> tab.button("Save replay").tap()).saveAs(file);
        tab.button("Share").tap();
        String code = tab.page().locator("#code").inputValue();

        Sandbox sandbox = new Sandbox(home);
        String verdict = sandbox.shell("snake replay game.json --verify").out();
        assertThat(verdict).startsWith("valid: ");
        assertThat(sandbox.shell("snake replay --verify " + code).out()).isEqualTo(verdict);
        assertThat(Files.readString(file)).containsPattern("\"moves\": *\"DL");

        Tab friend = open("#" + code);
        friend.click("Last move");
        friend.showsStatus("Length 20/20");
    }

    @Test
    void aSwipeTurnsBeforeTheFingerLiftsAndMovesNothingElse() {
        Tab tab = openPhone(320, 568, POCKET);
        tab.shows("Swipe to start");
        tab.touch(150, 400, 150, 380, 150, 100);
        tab.shows("You hit the wall");
        assertThat(tab.page().evaluate("scrollY + ' ' + visualViewport.scale")).isEqualTo("0 1");
    }

    @Test
    void theDPadSteersAndAllFitsEitherWayUp() {
        for (int width : new int[] {320, 568}) {
            Tab tab = openPhone(width, 320 + 568 - width, "");
            tab.clickUnderMore("Settings");
            tab.click("Next D-pad");
            tab.click("Back\\b");
            tab.click("Back\\b");
            tab.click("Watch the autopilot");
            tab.button("Take over").waitFor();
            assertThat(tab.page().evaluate("""
                    [...document.querySelectorAll('button, header b, #board')].filter(element => {
                      const box = element.getBoundingClientRect();
                      const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
                      return box.width && (box.left < 0 || box.top < 0 || box.right > innerWidth + 1
                          || box.bottom > innerHeight + 1 || !element.contains(hit));
                    }).map(element => element.outerHTML).join()""")).isEqualTo("");
            double pixels = ((Number) tab.page().evaluate("board.width")).doubleValue();
            assertThat(tab.page().locator("#board").boundingBox().width * 2.625).isBetween(pixels - 0.1, pixels + 0.1);

            tab.page().navigate(chromium.address + POCKET);
            BoundingBox up = tab.button("Up").boundingBox();
            assertThat(Math.min(up.width, up.height)).isGreaterThan(44);
            tab.touch(up.x + up.width / 2, up.y + up.height / 2);
            tab.shows("You hit the wall");
        }
    }

    @Test
    void theAutopilotFillsAFieldAtTheHighestSpeed() {
        Tab tab = open("?mode=fill&size=12x12&pilot=planner&seed=1");
        tab.keys("v + + + + + + + +");
        tab.showsStatus("Length 144");
    }

    @Test
    void pilotsPlayARoundAgainstEachOther() {
        Tab tab = open("?size=8x8&players=0&versus=planner&versus=greedy&seed=1&tick=5");
        tab.showsTitle("Planner wins");
    }

    @Test
    void theKeyboardAloneReachesTheCardsButtons() {
        Tab tab = open(POCKET);
        tab.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        // W's place on a French keyboard.
        tab.send("Input.dispatchKeyEvent", "{type: keyDown, key: z, code: KeyW}");
        tab.showsCard();
        assertThat(tab.page().locator("main")).isFocused();
        tab.keys("Tab Tab Tab Enter");
        assertThat(tab.page().locator("#code")).isFocused();
    }

    @Test
    void aNameIsTypedOnlyAfterEnterOrATouchAndReplacesTheOldOne() {
        Tab tab = open("");
        tab.clickUnderMore("Settings");
        tab.keys("s w Enter A d a Enter s");
        assertThat(tab.page().getByLabel("Name")).hasValue("Ada");
        assertThat(tab.button("Look")).isFocused();

        Tab phone = openPhone(320, 568, "");
        phone.button("More").tap();
        phone.button("Settings").tap();
        phone.page().getByLabel("Name").tap();
        phone.keys("B o");
        assertThat(phone.page().getByLabel("Name")).hasValue("Bo");
    }

    @Test
    void onAPhoneATileHasItsSentenceAndStaysUnderTheFinger() {
        Tab phone = openPhone(320, 568, "");
        phone.button("Choose a game").tap();
        phone.button("Flip").scrollIntoViewIfNeeded();
        assertThat(phone.page().getByText("Head and tail swap")).isInViewport();
        double left = phone.button("Flip").boundingBox().x;
        phone.button("Flip").tap();
        assertThat(phone.button("Flip")).hasAttribute("aria-pressed", "true");
        assertThat(phone.button("Flip").boundingBox().x).isEqualTo(left);
        assertThat(phone.button("Play")).isInViewport();
        phone.button("Play").tap();
        phone.showsTitle("Flip");
    }

    @Test
    void aNameThatIsClearedStaysAsItWas() {
        Tab tab = open(POCKET);
        tab.showsStatus("Length 5/20");
        tab.keys("s s s s s s a a a a a");
        tab.showsCard();
        tab.keys("w");
        assertThat(tab.page().getByLabel("Name")).hasValue("Player");
        tab.keys("Tab");
        assertThat(tab.page().getByLabel("Name")).isFocused();
        tab.keys("End" + " Backspace".repeat(6) + " Enter");
        assertThat(tab.page().getByLabel("Name")).hasValue("Player");

        Tab later = open("");
        later.clickUnderMore("High scores");
        later.shows("1. Player");
    }

    @Test
    void aPageThatIsLeftOpenOvernightShowsTheNewDaysGame() {
        desktop.clock().setFixedTime("2027-01-01T12:00:00");
        Tab tab = open("?daily");
        tab.showsTitle("Daily game #366");
        desktop.clock().setFixedTime("2027-01-02T12:00:00");
        tab.page().evaluate("document.dispatchEvent(new Event('visibilitychange'))");
        tab.showsTitle("Daily game #367");
    }

    @Test
    void tabCanBeBound() {
        Tab tab = open("");
        tab.clickUnderMore("Settings");
        tab.click("Keys");
        tab.click("Up");
        tab.shows("press a key");
        tab.keys("Tab");
        assertThat(tab.button("Up")).containsText("Tab");
    }

    @Test
    void aCrashIsHeardOnceAKeyHasBeenPressed() {
        Tab tab = open("?size=12x12&seed=1");
        tab.page().evaluate("""
                () => {
                  AudioBufferSourceNode.prototype.start = function() {
                    window.heard = this.buffer.duration > 0.3 && this.buffer.getChannelData(0).some(x => x > 0.2);
                  };
                }""");
        tab.keys("ArrowRight");
        tab.page().waitForFunction("() => window.heard");
    }

    @Test
    void aGamepadChoosesSteersAndPauses() {
        Tab tab = open("");
        tab.page().evaluate("""
                window.pad = {index: 0, axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))};
                navigator.getGamepads = () => [null, pad];
                dispatchEvent(new Event('gamepadconnected'));
                pad.buttons[0].pressed = true""");
        tab.showsStatus("Score 0");
        tab.page().evaluate("pad.axes[1] = -1");
        tab.button("Pause").waitFor();
        tab.page().evaluate("pad.buttons[9].pressed = true");
        tab.showsTitle("Paused");
    }

    @Test
    void backPausesAStageAndThenGoesToItsMap() {
        Tab tab = open("?stage=12"); // It waits for each key, so it cannot end meanwhile.
        tab.shows("to start");
        tab.keys("Enter");
        tab.button("Pause").waitFor();
        tab.page().goBack();
        tab.showsTitle("Paused");
        tab.page().goBack();
        tab.shows("Campaign");
        tab.page().goBack();
        tab.showsTitle("Snake");
    }

    @Test
    void backGoesBackAScreenEvenAfterAReload() {
        Tab tab = open(POCKET);
        tab.showsStatus("Length 5/20");
        Object entries = tab.page().evaluate("history.length");
        tab.page().reload();
        tab.showsStatus("Length 5/20");
        assertThat(tab.page().evaluate("history.length")).isEqualTo(entries);
        tab.page().goBack();
        tab.showsTitle("Snake");
        assertThat(tab.page()).hasURL(chromium.address);

        for (String screen : List.of("Play", "Choose a game", "Campaign", "Daily game", "Versus", "More")) {
            tab.click(screen);
            assertThat(tab.button("Versus")).isHidden();
            tab.page().goBack();
            tab.showsTitle("Snake");
        }
        tab.clickUnderMore("Settings");
        tab.click("Keys");
        tab.showsTitle("Keys");
        // Chromium's own Back would skip the whole page if that added an entry now. This Back does not show it.
        tab.page().evaluate("history.pushState = () => { throw new Error('an entry was added on the way back'); }; 0");
        tab.page().goBack();
        tab.showsTitle("Settings");
        tab.page().goBack();
        tab.showsTitle("More");
        tab.page().goBack();
        tab.showsTitle("Snake");
    }

    @Test
    void aDailyGameIsSharedAndRaced() {
        desktop.clock().setFixedTime("2026-12-25T12:00:00");
        Tab tab = open("?daily=2026-12-25");
        tab.showsTitle("Daily game #359");
        tab.shows(Daily.parse("2026-12-25").marks().toString());
        tab.keys("ArrowUp");
        tab.showsCard();
        tab.shows("Streak: 1 day");
        assertThat(tab.page().getByLabel("2026-12-25: 0 points")).isVisible();
        tab.click("Share");
        assertThat(tab.page().locator("#code")).hasJSProperty("scrollLeft", 0);
        String line = tab.page().locator("#code").inputValue();
        assertThat(line).matches("Snake daily #359: .*\nRace me: \\w+");

        Tab friend = open("?race#" + line.substring(line.lastIndexOf(' ') + 1));
        friend.showsTitle("A race");
        friend.shows("It counts as your daily game #359");
        friend.keys("ArrowUp");
        friend.showsTitle("A tie");
    }
}
