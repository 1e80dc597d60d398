package snake.app.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import snake.engine.Cell;
import snake.game.challenge.Stage;
import snake.game.format.share.StageCode;

/** The editor on a phone, by touch alone. */
class BrowserEditorIT extends BrowserTestBase {
    private static final int COLUMNS = 12;
    private static final int ROWS = 10;
    private static final int BORDER = 7;

    private Tab phone;

    private void draws(int... cells) {
        BoundingBox box = phone.page().locator("#board").boundingBox();
        double cell = Math.min((box.width - 2 * BORDER) / COLUMNS, (box.height - 2 * BORDER) / ROWS);
        double[] points = new double[cells.length];
        for (int i = 0; i < cells.length; i += 2) {
            points[i] = box.x + box.width / 2 + (cells[i] + 0.5 - COLUMNS / 2.0) * cell;
            points[i + 1] = box.y + box.height / 2 + (cells[i + 1] + 0.5 - ROWS / 2.0) * cell;
        }
        phone.touch(points);
        phone.lift();
    }

    private void taps(String button) {
        phone.button(button).tap();
    }

    @Test
    void aFingerDrawsAStageThatSurvivesAReloadAndIsWonAndShared() throws IOException {
        phone = openPhone(390, 720, "snake.css");
        LayoutAudit audit = new LayoutAudit(phone.page());
        phone.page().navigate(chromium.address + "?edit");
        taps("Mirror");
        draws(1, 1, 4, 1, 4, 2);
        taps("Snake");
        draws(1, 7, 1, 5, 2, 5);
        taps("Digit");
        draws(3, 5);
        phone.shows("Place at least two digits");
        audit.check();
        phone.page().setViewportSize(390, 720);
        audit.screen();
        draws(3, 6);
        phone.page().reload();
        phone.shows("Proven best: 2 moves");

        taps("Play");
        phone.shows("Swipe");
        phone.touch(100, 200, 160, 200);
        phone.lift();
        phone.touch(100, 200, 100, 260);
        phone.lift();
        phone.showsCard();
        taps("Editor");
        phone.shows("You have won it");
        taps("Share");
        Stage sent = StageCode.open(phone.page().locator("#code").inputValue()).stage();
        assertThat(sent.level().level().walls()).hasSize(10).contains(new Cell(7, 2));
        assertThat(sent.level().level().bodies().get(0)).hasSize(4);
        assertThat(sent.goal().order()).containsExactly(new Cell(3, 5), new Cell(3, 6));
        audit.check();
        taps("Settings");
        audit.check();
        taps("Back");
        taps("Open");
        audit.check();
        assertThat(audit.faults).isEmpty();
    }
}
