package snake.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.teavm.classlib.java.util.TFormatter;

class FormatterTest {
    @Test
    void everyFormatInThePagesSourceComesOutAsOnTheJvm() throws IOException {
        Set<String> used = new TreeSet<>();
        for (String module : List.of("core", "game", "web")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java/snake"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String source = Files.readString(file);
                    if (source.contains("String.format(") || source.contains(".formatted(")) {
                        Pattern.compile("%[-,.+\\d]*[a-zA-Z%]")
                                .matcher(source)
                                .results()
                                .forEach(found -> used.add(found.group()));
                    }
                }
            }
        }
        assertThat(used).contains("%,d", "%04x");
        for (String format : used) {
            for (int value : new int[] {0, 7, 999, 1000, -123456, 12345678}) {
                assertThat(new TFormatter().format("<" + format + ">", value))
                        .hasToString(String.format(Locale.ROOT, "<" + format + ">", value));
            }
        }
    }
}
