package snake.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyDecoderTest {
    /** In the input, % is an escape and _ a silence. */
    @ParameterizedTest
    @CsvSource({
        "%[A%OB%[1;5C%[D, up down right left",
        "%[_A, up",
        "%_[_D, esc left",
        "%_a, esc a",
        "%%[A, esc up",
        "%[15~%[[Aw, w",
        "WAц, W A ц"
    })
    void decodes(String input, String expected) {
        List<String> keys = new ArrayList<>();
        KeyDecoder decoder = new KeyDecoder(key -> keys.add(key.name()));
        for (int i = 0; i < input.length(); i++) {
            if (input.charAt(i) == '_') {
                decoder.timeOut();
            } else {
                decoder.accept(input.charAt(i) == '%' ? '\033' : input.charAt(i));
            }
        }
        assertThat(String.join(" ", keys)).isEqualTo(expected);
    }
}
