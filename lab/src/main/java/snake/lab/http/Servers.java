package snake.lab.http;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;

/** Opens the JDK's HTTP server. */
public final class Servers {
    static {
        // It sends a reply's head and body apart, and the body would wait 40 ms for the head's acknowledgement.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        // In seconds. Without it, a request that never ends keeps its thread.
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "30");
    }

    private Servers() {}

    /** It is not started yet. Port 0 stands for any free one. */
    public static HttpServer bind(String host, int port) throws IOException {
        try {
            return HttpServer.create(new InetSocketAddress(InetAddress.getByName(host), port), 0);
        } catch (UnknownHostException unknown) {
            throw new IOException("cannot serve on '" + host + "': it is not an address or a known name", unknown);
        } catch (BindException taken) {
            throw new IOException(
                    "cannot serve on " + host + ", port " + port + ": " + taken.getMessage()
                            + "; if the port is taken, choose another with --port",
                    taken);
        }
    }
}
