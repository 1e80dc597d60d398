package snake.app.e2e.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;

/** The server and the written site, without a browser. */
class WebCommandIT {
    private static final Map<String, String> TYPES = Map.of(
            "index.html", "text/html",
            "snake.css", "text/css",
            "snake.js", "text/javascript",
            "sw.js", "text/javascript",
            "manifest.webmanifest", "application/manifest+json",
            "icon-192.png", "image/png",
            "icon-512.png", "image/png");
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    @TempDir
    static Path home;

    private static Sandbox sandbox;
    private static Process server;
    private static String address;
    private static Path site;

    @BeforeAll
    static void start() throws Exception {
        sandbox = new Sandbox(home);
        site = home.resolve("my host/snake");
        assertThat(sandbox.shell("snake web --out 'my host/snake'").status()).isZero();
        Path opener = Files.writeString(home.resolve("xdg-open"), "#!/bin/sh\necho \"$1\" > opened\nexit 3\n");
        assertThat(opener.toFile().setExecutable(true)).isTrue();
        ProcessBuilder builder = sandbox.builder(List.of(Sandbox.JAVA, "-jar", Sandbox.JAR, "web", "--port", "0"));
        builder.environment().putAll(Map.of("PATH", home.toString(), "WAYLAND_DISPLAY", "none"));
        server = builder.start();
        address = Sandbox.firstLine(server);
        assertThat(address).matches("http://127\\.0\\.0\\.1:\\d+/");
    }

    @AfterAll
    static void stop() {
        server.destroyForcibly();
    }

    private static HttpResponse<byte[]> ask(String method, String path, String encoding) throws Exception {
        return CLIENT.send(
                HttpRequest.newBuilder(URI.create(address + path))
                        .method(method, HttpRequest.BodyPublishers.noBody())
                        .timeout(Duration.ofSeconds(30))
                        .header("Accept-Encoding", encoding)
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }

    @Test
    void servesWhatItWritesWithTheRightTypes() throws Exception {
        assertThat(site.toFile().list()).containsExactlyInAnyOrderElementsOf(TYPES.keySet());
        int sent = 0;
        for (String name : TYPES.keySet()) {
            HttpResponse<byte[]> packed = ask("GET", name, "gzip, br");
            assertThat(packed.headers().firstValue("Content-Type").orElseThrow())
                    .startsWith(TYPES.get(name));
            assertThat(packed.headers().firstValue("Content-Encoding")).contains("gzip");
            byte[] served = ask("GET", name, "gzip;q=0").body();
            assertThat(new GZIPInputStream(new ByteArrayInputStream(packed.body())))
                    .hasBinaryContent(served);
            if (!List.of("index.html", "sw.js").contains(name)) {
                assertThat(site.resolve(name)).hasBinaryContent(served);
            }
            // Only installing the page fetches the large icon.
            sent += name.equals("icon-512.png") ? 0 : packed.body().length;
        }
        assertThat(sent).isLessThan(400_000);
    }

    @Test
    void onlyTheServedPageIsMarkedAsHavingRooms() throws Exception {
        String page = Files.readString(site.resolve("index.html"));
        assertThat(page).doesNotContain("data-rooms");
        assertThat(ask("GET", "?mode=pocket", "identity").body())
                .asString(UTF_8)
                .contains("<html data-rooms ")
                .isEqualTo(page.replace("<html ", "<html data-rooms "));
        // The version differs, so a browser that knows one of the two pages fetches the other.
        String written = Files.readString(site.resolve("sw.js"));
        String served = new String(ask("GET", "sw.js", "identity").body(), UTF_8);
        String version = "\\{prefix}[0-9a-f]+`";
        assertThat(served).isNotEqualTo(written);
        assertThat(served.replaceFirst(version, "")).isEqualTo(written.replaceFirst(version, ""));
    }

    @Test
    void answersOnlyGetAndHeadForItsOwnFiles() throws Exception {
        HttpResponse<byte[]> head = ask("HEAD", "snake.js", "identity");
        assertThat(head.headers().firstValueAsLong("Content-Length")).hasValue(Files.size(site.resolve("snake.js")));
        assertThat(ask("POST", "", "identity").statusCode()).isEqualTo(405);
        for (String path : List.of("xdg-open", "../levels/bars.txt", "%2e%2e/META-INF/MANIFEST.MF", "site/snake.js")) {
            assertThat(ask("GET", path, "identity").statusCode()).as(path).isEqualTo(404);
        }
    }

    @Test
    void opensTheBrowserAndGoesOnIfThatFails() throws Exception {
        Sandbox.require(System.getProperty("os.name").equals("Linux"), "Linux");
        Path opened = home.resolve("opened");
        Sandbox.await(() -> Files.exists(opened) ? Files.readString(opened) : "", (address + "\n")::equals);
        assertThat(ask("GET", "", "identity").statusCode()).isEqualTo(200);
    }

    @Test
    void aTakenPortIsNamed() throws Exception {
        int port = URI.create(address).getPort();
        Sandbox.Result result = sandbox.shell("snake web --host 127.0.0.1 --port " + port);
        assertThat(result.err()).contains("port " + port, "--port");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void theGeneratedFilesAreWhole() throws Exception {
        assertThat(Files.readString(site.resolve("snake.js")))
                .startsWith("function snakeProgram(){")
                .endsWith("main([]);}\nsnakeProgram();\n");
        assertThat(Files.readString(site.resolve("sw.js")))
                .containsPattern("\\$\\{prefix}[0-9a-f]+`")
                .contains("snake.js", "snake.css", "manifest.webmanifest", "icon-192.png");
        assertThat(ImageIO.read(site.resolve("icon-512.png").toFile()).getWidth())
                .isEqualTo(512);
    }

    @Test
    void replacesItsOwnSiteButNoOther() throws Exception {
        assertThat(sandbox.shell("snake web --out 'my host/snake'").status()).isZero();
        Path other = Files.createDirectory(home.resolve("blog"));
        Files.writeString(other.resolve("index.html"), "mine");
        assertThat(sandbox.shell("snake web --out blog").err()).contains("will not replace blog/index.html");
        assertThat(other.toFile().list()).containsExactly("index.html");
        assertThat(other.resolve("index.html")).hasContent("mine");
    }

    @Test
    void theJarHoldsNoClassOfThePage() throws Exception {
        try (JarFile jar = new JarFile(Sandbox.JAR)) {
            assertThat(jar.stream().map(JarEntry::getName))
                    .noneMatch(name -> name.contains("teavm") || name.startsWith("snake/web/"));
        }
    }
}
