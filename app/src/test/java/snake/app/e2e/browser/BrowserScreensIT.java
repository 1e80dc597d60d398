package snake.app.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** On a phone every button can be reached, nothing covers the board, and axe-core finds no fault. */
class BrowserScreensIT extends BrowserTestBase {
    private static final int MOST_SCREENS = 60;

    /** Nothing pauses a room, so this stops the page's clock and its messages once a round has come. */
    private static final String HOLD_THE_ROUND = """
            const now = performance.now.bind(performance);
            let heldAt;
            performance.now = () => heldAt ?? now();
            window.WebSocket = class extends WebSocket {
              constructor(address) {
                super(address);
                this.addEventListener('message', event => {
                  if (heldAt) event.stopImmediatePropagation();
                  else if (event.data.startsWith('round') && !sessionStorage.held) sessionStorage.held = heldAt = now();
                });
              }
            };""";

    private Tab tab;
    private Page page;
    private LayoutAudit audit;

    /** Each page that this phone opens starts with nothing stored but the setting for the D-pad. */
    private void takePhone() {
        tab = openPhone(320, 454, "snake.css");
        page = tab.page();
        page.addInitScript("localStorage.clear(); localStorage.setItem('snake/settings.txt', 'd-pad: yes')");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        audit = new LayoutAudit(page);
    }

    @AfterEach
    void noFaultWasFound() {
        if (audit != null) {
            assertThat(audit.faults).isEmpty();
        }
    }

    private String visit(String tail) {
        page.navigate(chromium.address + tail);
        return audit.screen();
    }

    private String press(int button) {
        return (String) page.evaluate("index => audit.press(index)", button);
    }

    private String follow(List<Integer> buttons) {
        String screen = visit("");
        for (int button : buttons) {
            screen = press(button);
        }
        return screen;
    }

    /** It presses every button of every menu, so a new screen is checked as soon as a button leads to it. */
    @Test
    void everyScreenThatTheMenusLeadTo() {
        takePhone();
        Set<String> seen = new HashSet<>(Set.of(visit("")));
        audit.check();
        Deque<List<Integer>> paths = new ArrayDeque<>(List.of(List.of()));
        while (!paths.isEmpty()) {
            List<Integer> path = paths.remove();
            String menu = follow(path);
            int buttons = ((List<?>) page.evaluate("audit.choices()")).size();
            for (int button = 0; button < buttons; button++) {
                String next = press(button);
                if (seen.add(next)) {
                    audit.check();
                    if (next.startsWith("menu")) {
                        List<Integer> longer = new ArrayList<>(path);
                        longer.add(button);
                        paths.add(longer);
                    }
                }
                if (!next.equals(menu)) {
                    tab.keys("Escape");
                    if (!audit.screen().equals(menu)) {
                        follow(path);
                    }
                }
            }
            assertThat(seen).hasSizeLessThan(MOST_SCREENS);
        }
        assertThat(seen)
                .contains("menu Keys", "menu Campaign", "menu Versus", "menu Help")
                .anyMatch(screen -> screen.startsWith("briefing"));
    }

    @Test
    void everyCard() throws IOException {
        takePhone();
        visit(POCKET);
        assertThat(page.locator("#pad").isVisible()).isTrue();
        checkAt("Swipe to start");
        tab.keys("s");
        audit.check();
        tab.keys("Tab");
        checkAt("Hand over?");
        tab.keys("Escape");
        checkAt("Paused");
        tab.keys("s s s s s a a a a a");
        tab.showsCard();
        checkAt("A new record!");
        tab.click("Share");
        audit.check();
        tab.click("Watch the crash");
        tab.keys("End");
        checkAt("Take over");

        visit("?daily=2026-12-25");
        checkAt("Swipe to start");
        tab.keys("ArrowUp");
        tab.showsCard();
        audit.check();
        tab.click("Share");
        String shared = page.locator("#code").inputValue();
        visit("?race#" + shared.substring(shared.lastIndexOf(' ') + 1).replaceAll(".*#", ""));
        checkAt("Swipe to start");

        visit("?versus=greedy&versus=greedy&rounds=1&size=8x8&seed=1&tick=5");
        checkAt("You are snake");
        tab.keys("ArrowUp");
        tab.showsCard();
        audit.check();

        for (String key : List.of("w", "d")) {
            visit("");
            page.setInputFiles("#file", Files.writeString(home.resolve("room.txt"), """
                    goal: length 3
                    silver: 3
                    gold: 1
                    step: yes
                    hint: Keep off the hedges. The fewer moves you take, the better your medal.
                    ######
                    #XH$ #
                    #    #
                    ######
                    """));
            checkAt("Keep off the hedges");
            tab.keys(key);
            checkAt(key.equals("w") ? "Not this time" : "1 move");
        }
    }

    @Test
    void everyScreenOfARoom() {
        takePhone();
        page.addInitScript(HOLD_THE_ROUND + "localStorage['snake/settings.txt'] += '\\nversus-rounds: 1'");
        visit("?room=KX7RM4");
        checkAt("There is no room");
        visit("");
        tab.click("Versus");
        tab.click("Make a room");
        tab.shows("Only this computer");
        Tab guest = Tab.open(desktop, page.locator("#invitation .link").textContent());
        checkAt("2. Player 2");
        tab.click("2. Player 2");
        checkAt("Remove Player 2?");
        tab.click("Keep");
        tab.click("Match");
        // A rival outlives those who do not steer, so the match ends.
        tab.click("Rivals");
        checkAt("Skill");
        tab.keys("Escape");
        tab.click("Start");
        checkAt("Lobby");
        page.reload();
        tab.showsCard();
        guest.showsCard();
        guest.keys("Enter");
        checkAt("Ready for a rematch");
    }

    private void checkAt(String words) {
        page.getByText(words)
                .filter(new Locator.FilterOptions().setVisible(true))
                .first()
                .waitFor();
        audit.check();
    }

    @Test
    void aFingerScrollsACardThatIsTooTall() {
        Tab small = openPhone(320, 330, POCKET);
        small.showsStatus("Length 5/20");
        small.keys("s s s s s s a a a a a");
        small.showsCard();
        BoundingBox title = small.page().locator("#title").boundingBox();
        small.touch(160, title.y + 20, 160, title.y, 160, title.y - 30, 160, title.y - 60);
        small.lift();
        small.page().waitForFunction("() => panel.scrollTop > 0");
    }

    @Test
    void fourNamesFitAboveTheBoard() {
        for (String mode : List.of("classic", "battlesnake")) {
            Tab phone = openPhone(320, 454, "?mode=" + mode + "&versus=normal".repeat(3));
            phone.showsStatus("Monty");
            Object cut = phone.page()
                    .locator("#score bdi")
                    .evaluateAll("names => names.map(name => name.scrollWidth > name.clientWidth)");
            assertThat(cut).as("names that are cut in %s", mode).isEqualTo(List.of(false, false, false, false));
        }
    }

    @Test
    void turningThePhonePauses() {
        Tab phone = openPhone(375, 553, "?wrap&seed=1");
        phone.shows("Swipe to start");
        phone.keys("ArrowUp");
        phone.button("Pause").waitFor();
        phone.page().setViewportSize(553, 375);
        phone.showsTitle("Paused");
    }

    @Test
    void aNoticeKeepsToTheSafeArea() {
        Tab phone = openPhone(568, 320, "?mode=nonsense");
        phone.showsNotice("cannot be opened");
        phone.send("Emulation.setSafeAreaInsetsOverride", "{insets: {top: 30, left: 47, right: 47}}");
        phone.page().waitForFunction("""
                () => {
                  const box = notices.getBoundingClientRect();
                  return box.top >= 30 && box.left >= 47 && box.right <= innerWidth - 47;
                }""");
    }
}
