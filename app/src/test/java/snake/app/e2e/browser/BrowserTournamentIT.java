package snake.app.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import snake.app.e2e.Sandbox;

class BrowserTournamentIT extends BrowserTestBase {
    @Test
    void aWorstGamePlaysFromAFile() throws Exception {
        Path bot = Files.createDirectories(home.resolve("class/ann"));
        Files.writeString(bot.resolve("bot.txt"), "name: <b>Ann</b>\nrun: sh bot.sh\n");
        Files.writeString(bot.resolve("bot.sh"), "while read -r word rest; do [ $word = go ] && echo up; done\n");
        new Sandbox(home).shell("snake tournament class greedy --games 2 --seed 1 --out 'the #1 cup'");
        Tab tab =
                Tab.open(desktop, home.resolve("the #1 cup/index.html").toUri().toString());
        tab.page().getByText("<b>Ann</b>").first().click();
        tab.page().getByText("▶ Hit the border").first().click();
        assertThat(tab.page()).hasURL(Pattern.compile("^file:.*/play/index.html\\?back&snake=[12]#S"));
        assertThat(tab.page().locator("header")).containsText(Pattern.compile("Move ?([1-9]\\d*)/\\1"));
        String seat = tab.page().url().replaceAll(".*snake=(.)#.*", "$1");
        tab.page().getByText("Take over").click();
        assertThat(tab.page().locator("body")).containsText("You are snake " + seat);

        tab.page().goBack();
        tab.button("Take over").waitFor();
        tab.page().goBack();
        tab.shows("Worst games");
        tab.page().getByText("▶ Hit the border").first().click();
        tab.click("Leave");
        tab.shows("Worst games");
    }

    @Test
    void aFeedbackFilePlaysItsGamesWhenItIsSentAlone() throws Exception {
        Path bot = Files.createDirectories(home.resolve("class/alpha"));
        Files.writeString(bot.resolve("bot.txt"), "name: Alpha\nrun: sh bot.sh\n");
        Files.writeString(bot.resolve("bot.sh"), "while read -r word rest; do [ $word = go ] && echo up; done\n");
        new Sandbox(home).shell("snake tournament class --against normal --games 2 --seed 1 --out cup");
        Path sent = Files.move(home.resolve("cup/feedback/Alpha.html"), home.resolve("sent.html"));
        Locator game = Tab.open(desktop, sent.toUri().toString())
                .page()
                .locator("figure")
                .first();
        Pattern end = Pattern.compile("Move ([1-9]\\d*)/\\1");
        assertThat(game).containsText(end);
        Locator snake = game.locator("path.own").first();
        String last = snake.getAttribute("d");
        game.getByRole(AriaRole.SLIDER).fill("0");
        assertThat(game).containsText("Move 0/");
        assertThat(snake).not().hasAttribute("d", last);
        game.getByRole(AriaRole.BUTTON).getByText("Play").click();
        assertThat(game).containsText(end);
        assertThat(snake).hasAttribute("d", last);
    }
}
