package snake.app.e2e.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.app.e2e.Sandbox;

/** {@code snake join} without a terminal, where something goes wrong. {@code BrowserRoomMatchIT} plays a match with it. */
class JoinIT {
    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path home;

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    private static List<String> snake(String words) {
        List<String> command = new ArrayList<>(List.of(Sandbox.JAVA, "-XX:TieredStopAtLevel=1", "-jar", Sandbox.JAR));
        command.addAll(List.of(words.split(" ", -1)));
        return command;
    }

    private Process start(String words, String errors) throws Exception {
        Process process = new Sandbox(home)
                .builder(snake(words))
                .redirectError(home.resolve(errors).toFile())
                .start();
        started.add(process);
        return process;
    }

    @Test
    void aSignalEndsTheWaitAndAStoppedServerIsNamed() throws Exception {
        Process server = start("web --port 0", "server");
        String address = Sandbox.firstLine(server);
        Process leaver = start("join " + address + " --pilot greedy", "leaver");
        assertThat(Sandbox.firstLine(leaver)).startsWith(address + "?room=");
        Process stayer = start("join " + address + " --pilot greedy", "stayer");
        Sandbox.firstLine(stayer);

        leaver.toHandle().destroy();
        assertThat(Sandbox.status(leaver)).isEqualTo(128 + 15);
        assertThat(home.resolve("leaver")).isEmptyFile();

        server.toHandle().destroy();
        // A client that was just reconnecting misses the server's farewell, and goes on trying for a minute.
        assertThat(stayer.waitFor(3, TimeUnit.MINUTES)).isTrue();
        assertThat(stayer.exitValue()).isEqualTo(1);
        assertThat(Files.readString(home.resolve("stayer"))).containsAnyOf("has stopped", "server is lost");
    }

    @Test
    void aSiteWithoutRoomsIsToldApartFromSilence() throws Exception {
        HttpServer site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.start();
        try {
            Sandbox.Result result = new Sandbox(home)
                    .run("", snake("join 127.0.0.1:" + site.getAddress().getPort() + " --pilot greedy"));

            assertThat(result.status()).isEqualTo(1);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains("it offers no rooms (HTTP 404)");
        } finally {
            site.stop(0);
        }
    }
}
