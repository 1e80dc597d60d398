package snake.app.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import snake.app.e2e.Sandbox;

/** How a player's progress outlasts a browser, and what the page says of files that are not its own. */
class BrowserBackupIT extends BrowserTestBase {
    @Test
    void aScoreGoesFromABrowserToTheDesktopAndOnToAPhone() throws Exception {
        desktop.addInitScript("if (navigator.storage) navigator.storage.persist = async () => window.asked = true");
        Tab tab = open(POCKET);
        tab.showsStatus("Length 5/20");
        assertThat(tab.page().evaluate("window.asked")).isNull();
        tab.keys("s s s s s s a a a a a");
        tab.shows("Score 1, best 1");
        assertThat(tab.page().evaluate("window.asked")).isEqualTo(true);
        tab.page().navigate(chromium.address);
        tab.clickUnderMore("Settings");
        tab.page().waitForDownload(() -> tab.click("Save a backup")).saveAs(home.resolve("page.json"));
        tab.showsNotice("holds 1 score.");

        assertThat(new Sandbox(home)
                        .shell("snake import page.json && snake scores && snake export desk.json")
                        .out())
                .contains("Brought in 1 score.", "pocket", "Player");
        assertThat(home.resolve("desk.json")).hasSameBinaryContentAs(home.resolve("page.json"));

        Tab phone = openPhone(320, 568, "");
        phone.clickUnderMore("Settings");
        phone.page().waitForFileChooser(() -> phone.click("Bring in a backup")).setFiles(home.resolve("desk.json"));
        phone.showsNotice("Brought in 1 score.");
        phone.page().reload();
        phone.clickUnderMore("High scores");
        phone.click(" ?1\\. Player");
        phone.shows("Move ");
    }

    @Test
    void aPhoneKeepsItsFieldWhenTheWindowGetsLower() {
        Tab tab = openPhone(375, 667, "");
        tab.button("Play").waitFor();
        tab.page().setViewportSize(375, 600);
        tab.page().reload();
        tab.click("Play");
        tab.keys("ArrowUp");
        tab.showsCard();

        assertThat(tab.page().evaluate("""
                        Object.keys(localStorage).filter(key => key.startsWith('snake/last/'))
                          .map(key => JSON.parse(localStorage[key])).map(game => game.width + 'x' + game.height).join()""")).isEqualTo("16x22");
    }

    @Test
    void aStrangersFileIsToldWhatIsTakenAndABrokenLevelWhereItIsBroken() throws Exception {
        ImageIO.write(
                new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB),
                "jpg",
                home.resolve("photo.jpg").toFile());
        Files.writeString(home.resolve("bot.py"), "import json\nprint(json.loads(input())[\"snakes\"])\n");
        Files.writeString(home.resolve("games.csv"), "pilot,seed,moves\ngreedy,1,40\ncycle,1,900\n");
        Path level = Files.writeString(home.resolve("yard.txt"), "######\n#H H #\n#    #\n######\n");
        Tab tab = open("");
        for (String name : new String[] {"photo.jpg", "bot.py", "games.csv"}) {
            tab.page().setInputFiles("#file", home.resolve(name));
            tab.showsNotice(name + " is not a kind of file that Snake opens. You can open a replay");
        }
        tab.page().reload();
        tab.page().setInputFiles("#file", level);
        tab.showsNotice("yard.txt: line 2, column 4");
    }
}
