package snake.app.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import snake.app.e2e.Sandbox;

/** What a browser keeps, and what it makes of files and addresses. */
class BrowserFilesIT extends BrowserTestBase {
    private static final String FILL_STORAGE = """
            for (let size = 1 << 22, n = 0; size >= 1; ) {
              try { localStorage.setItem(n++, 'x'.repeat(size)); } catch (full) { size >>= 1; }
            }""";

    @Test
    void aHiddenTabPausesAndSaves() {
        Tab tab = open("?tick=5000");
        tab.keys("ArrowUp");
        tab.button("Pause").waitFor();
        // A headless browser never hides a tab.
        tab.page().evaluate("""
                Object.defineProperty(document, 'hidden', {value: true});
                document.dispatchEvent(new Event('visibilitychange'))""");
        tab.showsTitle("Paused");
        Tab other = open("");
        other.click("Continue");
        other.showsTitle("Paused");
    }

    @Test
    void aGameOutlivesItsPage() {
        Tab tab = open(POCKET);
        tab.keys("ArrowDown");
        tab.page().navigate(chromium.address);
        tab.click("Continue");
        tab.showsStatus("Length 5/20");
    }

    @Test
    void twoTabsKeepEachOthersScoresAndSettingsAndANameStaysText() {
        Tab first = open("");
        Tab second = open("");
        first.clickUnderMore("Settings");
        first.page().getByLabel("Name").fill("<img src=x>");
        second.click("Choose a game");
        second.click("Pocket");
        first.page().navigate(chromium.address + POCKET);
        second.page().navigate(chromium.address + POCKET);
        for (Tab tab : List.of(first, second)) {
            tab.showsStatus("Length 5/20");
            tab.keys("s s s s s s a a a a a");
            tab.shows("Score 1, best 1");
        }

        Tab third = open("");
        assertThat(third.button("Play")).containsText("pocket");
        third.clickUnderMore("High scores");
        assertThat(third.page().getByText("<img src=x>")).hasCount(2);
        assertThat(third.page().locator("img")).hasCount(0);
    }

    @Test
    void fullStorageIsNamedAndLosesNotEvenADamagedFile() {
        Tab tab = open("");
        tab.page().evaluate("localStorage.setItem('snake/saved/1.json', '{damaged');" + FILL_STORAGE);
        tab.page().reload();
        tab.showsNotice("It is left as it is");
        tab.page().navigate(chromium.address + POCKET);
        crash(tab);
        tab.showsNotice("storage is full");
        assertThat(tab.page().evaluate("localStorage['snake/saved/1.json']")).isEqualTo("{damaged");
    }

    @Test
    void theGameGoesOnWithoutStorageOrAClipboard() {
        desktop.addInitScript("""
                Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }});
                Object.defineProperty(navigator, 'clipboard', {value: undefined});""");
        Tab tab = open(POCKET);
        crash(tab);
        tab.showsNotice("storage is turned off");
        tab.click("Share");
        tab.shows("Copy this code");
    }

    @Test
    void aBadAddressIsNamed() {
        Map.of(
                        "?size=99999x2",
                        "99999",
                        "?mode=<b>",
                        "<b>",
                        "#S1O0DqRtvv2w1Veh",
                        "cut off",
                        "?" + "a".repeat(3000),
                        "too long")
                .forEach((tail, cause) -> open(tail).showsNotice(cause));
    }

    @Test
    void aPickedOrDroppedFileOpensOrIsRefused() throws Exception {
        Tab tab = open(POCKET);
        crash(tab);
        Path replay = home.resolve("game.json");
        tab.page().waitForDownload(() -> tab.click("Save replay")).saveAs(replay);
        tab.page().goBack();
        tab.page().waitForFileChooser(() -> tab.clickUnderMore("Open a file")).setFiles(replay);
        tab.shows("Move 1/1");

        drop(tab, "cut.json", Files.readString(replay).substring(0, 60));
        tab.showsNotice("cut.json");
        drop(tab, "huge.txt", "#".repeat(5 << 20));
        tab.showsNotice("the limit in a browser is 4 MB");
        drop(tab, "yard.txt", "\ufeff########\r\n#......#\r\n#......#\r\n#......#\r\n########\r\n");
        tab.shows("to start");
        tab.page().goBack();
        tab.click("Choose a game");
        tab.shows("yard");

        drop(tab, "mine.txt", "goal: length 5\nsilver: 9\ngold: 90\n#XH $ #\n#     #\n");
        tab.showsNotice("mine.txt: line 3");
        drop(tab, "mine.txt", "goal: length 5\nsilver: 90\ngold: 9\n#XH $ #\n#     #\n");
        tab.showsTitle("1. mine");

        drop(tab, "code.txt", "T15JUG1Xy6oyYtFJ5YxoIiJG58PvFw9U10hASE2JrQ5XVpKCkKPCy4pHKf72xicCHVeAwNUo844640gRJX");
        tab.showsTitle("Two bites");
    }

    private void drop(Tab tab, String name, String text) throws Exception {
        Path file = Files.writeString(home.resolve(name), text);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            tab.send(
                    "Input.dispatchDragEvent",
                    "{type: %s, x: 300, y: 300, data: {items: [], files: ['%s'], dragOperationsMask: 1}}"
                            .formatted(type, file));
        }
    }

    @Test
    void aReplayShowsItsBotsWordsAsTextAndItsTrap() throws IOException {
        Path file = Files.writeString(home.resolve("game.json"), """
                {"format": 1, "width": 4, "height": 2, "seed": 7, "walls": [[2, 1], [3, 1]], "firstFood": [[0, 1]],
                 "snakes": [{"body": [[1, 0], [0, 0]], "moves": "RRR", "words": {"1": "<img src=x>", "2": "oh"}}],
                 "food": [[0, 1]], "outcome": "wall"}""");
        Tab tab = open("");
        tab.page().setInputFiles("#file", file);
        tab.showsStatus("Length 2");
        tab.keys("x");
        assertThat(tab.page().locator("#prompt")).hasText("Trapped after move 1");
        assertThat(tab.page().locator("#log p")).hasText(new String[] {"move 1: <img src=x>", "move 2: oh"});
    }

    @Test
    void opensABattlesnakeRecording() throws Exception {
        new Sandbox(home)
                .shell("echo wwwwwwwwwwww | snake play --mode battlesnake --seed 1 --name Ann --record game.jsonl");

        Tab tab = open("");
        tab.page().setInputFiles("#file", home.resolve("game.jsonl"));
        tab.showsStatus("Bot Ann");
        tab.keys("End");
        tab.shows("hit the wall");
    }
}
