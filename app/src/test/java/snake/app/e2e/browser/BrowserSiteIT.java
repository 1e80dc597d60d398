package snake.app.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import snake.app.e2e.Sandbox;

/** The site that {@code snake web --out} writes, away from our own server. */
class BrowserSiteIT extends BrowserTestBase {
    private static final String PILOT = "?mode=pocket&pilot=planner&tick=1";
    private static final String ONLY_THE_NEWER_IS_KEPT =
            "caches.keys().then(names => names.length === 1 && names[0].includes('newer'))";

    private Path site() throws Exception {
        assertThat(new Sandbox(home).shell("snake web --out games/snake").status())
                .isZero();
        return home.resolve("games/snake");
    }

    @Test
    void playsFromAFile() throws Exception {
        Tab.open(desktop, site().resolve("index.html").toUri() + PILOT).showsStatus("Length 20/20");
    }

    @Test
    void underASubPathItPicksUpANewVersionAndWorksOffline() throws Exception {
        Path site = site();
        HttpServer host = host();
        String address = "http://127.0.0.1:" + host.getAddress().getPort() + "/games/snake/";
        try {
            Tab tab = Tab.open(desktop, address);
            Sandbox.await(() -> tab.page().evaluate("!!navigator.serviceWorker.controller"), Boolean.TRUE::equals);
            String older = workerVersion(tab);
            replace(site.resolve("index.html"), "<title>Snake", "<title>Newer");
            replace(site.resolve("sw.js"), "${prefix}", "${prefix}newer");
            tab.page().reload();
            Sandbox.await(
                    () -> {
                        stopIfReplaced(tab, older);
                        return tab.page().evaluate(ONLY_THE_NEWER_IS_KEPT);
                    },
                    Boolean.TRUE::equals);
            tab.page().reload();
            assertThat(tab.page()).hasTitle("Newer");
        } finally {
            host.stop(0);
        }
        Tab offline = Tab.open(desktop, address + PILOT);
        offline.showsStatus("Length 20/20");
        assertThat(offline.page()).hasTitle("Newer");
    }

    private static String workerVersion(Tab tab) {
        List<String> versions = new ArrayList<>();
        tab.devTools()
                .on(
                        "ServiceWorker.workerVersionUpdated",
                        event -> event.getAsJsonArray("versions")
                                .forEach(version -> versions.add(version.getAsJsonObject()
                                        .get("versionId")
                                        .getAsString())));
        tab.send("ServiceWorker.enable", "{}");
        tab.page().waitForCondition(() -> !versions.isEmpty());
        return versions.get(0);
    }

    /**
     * A newer worker waits until the older one has stopped. Chromium stops an idle worker by itself, but not while a debugger
     * is attached to it, as Playwright is.
     */
    private static void stopIfReplaced(Tab tab, String version) {
        if (Boolean.TRUE.equals(tab.page().evaluate("navigator.serviceWorker.ready.then(kept => !!kept.waiting)"))) {
            tab.send("ServiceWorker.stopWorker", "{versionId: '" + version + "'}");
        }
    }

    private static void replace(Path file, String before, String after) throws Exception {
        Files.writeString(file, Files.readString(file).replace(before, after));
    }

    /** A plain static host. */
    private HttpServer host() throws Exception {
        Map<String, String> types = Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/games/snake/", exchange -> {
            String path = exchange.getRequestURI().getPath().replaceAll("/$", "/index.html");
            byte[] body = Files.readAllBytes(home.resolve(path.substring(1)));
            exchange.getResponseHeaders()
                    .add("Content-Type", types.getOrDefault(path.replaceAll(".*\\.", ""), "application/octet-stream"));
            exchange.getResponseHeaders().add("Cache-Control", "no-store");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        host.start();
        return host;
    }
}
