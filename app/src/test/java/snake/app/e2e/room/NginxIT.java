package snake.app.e2e.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;
import snake.app.server.WireClient;
import snake.game.room.RoomCode;

/** Runs the manual's configuration of nginx, with only its addresses and its certificate's folder changed. */
@Timeout(300)
class NginxIT {
    /** In place of Debian's nginx.conf, which writes where only root may. */
    private static final String MAIN_CONFIGURATION = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
                access_log off;
                client_body_temp_path temp;
                proxy_temp_path temp;
                fastcgi_temp_path temp;
                uwsgi_temp_path temp;
                scgi_temp_path temp;
                include snake.conf;
            }
            """;

    @TempDir
    Path home;

    private final List<Process> processes = new ArrayList<>();
    private final List<WireClient> clients = new ArrayList<>();
    private Sandbox sandbox;
    private HttpClient http;

    @AfterEach
    void stop() throws InterruptedException {
        clients.forEach(WireClient::drop);
        for (Process process : processes) {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void everybodyWithACodeReachesTheOneServerThatHoldsItsRoom() throws Exception {
        Path nginx = Sandbox.find("nginx").orElse(Path.of("/usr/sbin/nginx"));
        Sandbox.require(Files.isExecutable(nginx), "nginx");
        Sandbox.require("openssl");
        sandbox = new Sandbox(home);
        List<String> snake = List.of(Sandbox.JAVA, "-jar", Sandbox.JAR, "web", "--port", "0", "--trust-proxy");
        List<String> servers =
                Stream.of(start(snake), start(snake)).map(Sandbox::firstLine).toList();
        http = HttpClient.newBuilder().sslContext(makeCertificate()).build();
        String origin = startNginx(nginx, servers);
        String site = origin + "/";

        assertThat(get(site)).contains("<html data-rooms ");
        Set<String> used = new HashSet<>();
        Random random = new Random(1);
        // Which server gets a code depends on their ports. Forty codes do not all go to the same one.
        for (int room = 0; room < 40; room++) {
            String code = RoomCode.random(random);
            WireClient maker = connect(site, origin, code).make();
            assertThat(maker.next("welcome").get(3)).isEqualTo(site + "?room=" + code);
            WireClient guest = connect(site, origin, code).join("");
            String token = guest.token();
            assertThat(guest.next("room")).contains("Maker", "Guest");
            if (room == 0) {
                assertThat(get(site + "rooms/" + code + "/qr.svg")).startsWith("<svg");
                maker.send("start");
                assertThat(guest.next("m")).isEqualTo(maker.next("m"));
            }
            List<String> holders = new ArrayList<>();
            for (String server : servers) {
                if (connect(server, server.replaceFirst("/$", ""), code)
                                .join(token)
                                .refusal()
                        == null) {
                    holders.add(server);
                }
            }
            assertThat(holders).hasSize(1);
            used.addAll(holders);
        }
        assertThat(used).containsExactlyInAnyOrderElementsOf(servers);
    }

    private Process start(List<String> command) throws Exception {
        Process process = sandbox.builder(command).start();
        processes.add(process);
        return process;
    }

    private WireClient connect(String site, String origin, String code) throws Exception {
        WireClient client = WireClient.connect(http.newWebSocketBuilder().header("Origin", origin), site, code);
        clients.add(client);
        return client;
    }

    private String get(String address) throws Exception {
        return http.send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.ofString())
                .body();
    }

    /** Returns a context that trusts it. */
    private SSLContext makeCertificate() throws Exception {
        Sandbox.Result made = sandbox.shell("openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=snake"
                + " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem");
        assertThat(made.status()).as(made.err()).isZero();
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream in = Files.newInputStream(home.resolve("fullchain.pem"))) {
            trusted.setCertificateEntry(
                    "snake", CertificateFactory.getInstance("X.509").generateCertificate(in));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }

    /** Returns its origin. Since nginx cannot choose a free port itself, it gets another if ours was taken meanwhile. */
    private String startNginx(Path nginx, List<String> servers) throws Exception {
        String documented = Files.readString(Sandbox.ROOT.resolve("docs/reference/hosting.md"))
                .replaceFirst("(?s).*```nginx\n(.*?)```.*", "$1");
        assertThat(documented).contains("listen 443 ", "127.0.0.1:7625;", "127.0.0.1:7626;");
        Files.writeString(home.resolve("nginx.conf"), MAIN_CONFIGURATION);
        while (true) {
            String address;
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                address = "127.0.0.1:" + free.getLocalPort();
            }
            Files.writeString(
                    home.resolve("snake.conf"),
                    documented
                            .replace(
                                    "127.0.0.1:7625;",
                                    URI.create(servers.get(0)).getAuthority() + ";")
                            .replace(
                                    "127.0.0.1:7626;",
                                    URI.create(servers.get(1)).getAuthority() + ";")
                            .replace("listen 443 ", "listen " + address + " ")
                            .replace("/etc/ssl/snake/", ""));
            Process process = start(List.of(nginx.toString(), "-p", home + "/", "-c", "nginx.conf", "-e", "error.log"));
            // It writes that file once it listens.
            Sandbox.await(() -> !process.isAlive() || Files.exists(home.resolve("nginx.pid")), done -> done);
            if (process.isAlive()) {
                return "https://" + address;
            }
            assertThat(home.resolve("error.log")).content().contains("Address already in use");
            Files.delete(home.resolve("error.log"));
        }
    }
}
