package snake.app.e2e.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;

class ReleaseIT {
    private Sandbox sandbox;

    @BeforeEach
    void open(@TempDir Path home) {
        sandbox = new Sandbox(home);
    }

    @Test
    void theJarRunsAloneAndKnowsItsVersion() throws Exception {
        String run = Sandbox.JAVA + " -jar alone.jar ";
        Sandbox.Result result = sandbox.shell(
                "cp " + Sandbox.JAR + " alone.jar && " + run + "--version && " + run + "play --mode smart");
        assertThat(result.out()).matches("(?s)snake \\d+\\.\\d+\\.\\d+\n.*Score.*");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void theJarHasANoticeForEveryLibraryInIt() throws Exception {
        try (JarFile jar = new JarFile(Sandbox.JAR)) {
            List<String> libraries = jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name ->
                            name.endsWith(".class") && !name.startsWith("snake/") && !name.startsWith("META-INF/"))
                    .map(name -> "(" + name.replaceAll("^((?:org|com/google)/[^/]+|[^/]+)/.*", "$1") + ")")
                    .distinct()
                    .toList();
            assertThat(libraries).isNotEmpty();
            assertThat(text(jar, "THIRD-PARTY.txt")).contains(libraries);
            assertThat(text(jar, "LICENSE")).contains("Apache License");
            assertThat(text(jar, "NOTICE")).contains("Apache Commons Statistics");
            assertThat(text(jar, "LICENSE-snake")).startsWith("MIT");
        }
    }

    private static String text(JarFile jar, String name) throws IOException {
        return new String(jar.getInputStream(jar.getEntry("META-INF/" + name)).readAllBytes(), UTF_8);
    }

    @Test
    void theManPageAndCompletionCoverTheCommands() throws Exception {
        sandbox.shell(Sandbox.JAVA + " -cp " + Sandbox.JAR + " snake.app.build.Packaging snake-game .");
        assertThat(sandbox.home().resolve("manual"))
                .content(UTF_8)
                .contains(".SS bench", "\\-\\-[no\\-]wrap", "\\-\\-gif FILE");
        String complete =
                "source completion; COMP_WORDS=(snake-game play --mode po); COMP_CWORD=3; COMP_LINE=${COMP_WORDS[*]};"
                        + " _complete_snake-game; echo ${COMPREPLY[*]}";
        assertThat(sandbox.run("", List.of("bash", "-c", complete)).out()).isEqualTo("pocket\n");
    }
}
