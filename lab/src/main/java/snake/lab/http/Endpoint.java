package snake.lab.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.MalformedURLException;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.game.text.Text;
import snake.game.text.UsageException;

/**
 * A Battlesnake server's address, and calls to it. {@link HttpURLConnection} keeps connections and sets TCP_NODELAY, and
 * unlike the JDK's newer client it needs no warming up.
 */
public final class Endpoint {
    private static final int MAX_REPLY = 1 << 16;
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)(.*\\.)?localhost\\.?|127\\.[\\d.]+|0\\.0\\.0\\.0|\\[[0:]*1?]");
    private static final ExecutorService CALLS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "http");
        thread.setDaemon(true);
        return thread;
    });

    static {
        // The JDK keeps five for each server, and a bench may play more games at once.
        System.getProperties().putIfAbsent("http.maxConnections", "1024");
    }

    public record Reply(int status, String body) {}

    private static final class TooLarge extends IOException {}

    private final URI uri;
    private final boolean loopback;

    /** Throws {@link UsageException} if it is no address of a server. */
    public Endpoint(String url) {
        String refusal = "'" + Text.brief(url) + "' is not a URL such as http://127.0.0.1:8000";
        try {
            uri = new URI(url);
        } catch (URISyntaxException malformed) {
            throw new UsageException(refusal, malformed);
        }
        if (!url.matches("(?i)https?://.*")
                || uri.getHost() == null
                || uri.getPort() > 65_535
                || uri.getUserInfo() != null) {
            throw new UsageException(refusal);
        }
        loopback = LOOPBACK.matcher(uri.getHost()).matches();
    }

    /**
     * A GET, or with {@code json} a POST. A redirect is returned like any other reply.
     *
     * @throws SocketTimeoutException if the whole reply has not come in time
     * @throws IOException with words to follow a bot's name
     */
    public Reply call(String path, @Nullable String json, int millis) throws IOException {
        URL url = url(path);
        HttpURLConnection connection =
                (HttpURLConnection) (loopback ? url.openConnection(Proxy.NO_PROXY) : url.openConnection());
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(millis);
        connection.setReadTimeout(millis);
        long deadline = System.nanoTime() + millis * 1_000_000L;
        // The connection's own timeouts start again with every byte.
        Future<Reply> reply = CALLS.submit(() -> exchange(connection, json, deadline));
        try {
            return reply.get(millis, TimeUnit.MILLISECONDS);
        } catch (TimeoutException late) {
            CALLS.execute(connection::disconnect);
            throw late(millis);
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            throw new IOException("it was stopped", stop);
        } catch (ExecutionException failed) {
            CALLS.execute(connection::disconnect);
            Throwable cause = Objects.requireNonNullElse(failed.getCause(), failed);
            throw cause instanceof SocketTimeoutException ? late(millis) : new IOException(words(cause), cause);
        }
    }

    private URL url(String path) throws MalformedURLException {
        String base = uri.getRawPath().endsWith("/") ? uri.getRawPath() : uri.getRawPath() + "/";
        // The official engine asks for the URL itself, as it was given, before a game.
        return new URL(
                uri.getScheme(),
                uri.getHost(),
                uri.getPort(),
                (path.isEmpty() && base.length() > 1 ? uri.getRawPath() : base + path)
                        + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery()));
    }

    private static Reply exchange(HttpURLConnection connection, @Nullable String json, long deadline)
            throws IOException {
        connection.setRequestProperty("Accept", "*/*");
        if (json != null) {
            connection.setRequestProperty("Content-Type", "application/json");
            connection.setDoOutput(true);
            connection.getOutputStream().write(json.getBytes(UTF_8));
        }
        int status = connection.getResponseCode();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try (InputStream in = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            byte[] block = new byte[512];
            for (int count = in == null ? -1 : in.read(block); count >= 0; count = in.read(block)) {
                body.write(block, 0, count);
                if (body.size() > MAX_REPLY) {
                    throw new TooLarge();
                }
                if (System.nanoTime() - deadline > 0) {
                    throw new SocketTimeoutException();
                }
            }
        }
        return new Reply(status, body.toString(UTF_8));
    }

    private static SocketTimeoutException late(int millis) {
        return new SocketTimeoutException(String.format(Locale.ROOT, "it gave no answer in %,d ms", millis));
    }

    private static String words(Throwable cause) {
        if (cause instanceof TooLarge) {
            return "its answer is over 64 KB";
        }
        return cause instanceof ConnectException
                ? "nothing listens at its address"
                : cause instanceof UnknownHostException
                        ? "its host is unknown"
                        : "the call failed: "
                                + Text.brief(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    }
}
