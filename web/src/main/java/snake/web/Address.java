package snake.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.screen.Session;
import snake.game.setup.BuiltInPilot;
import snake.game.setup.Flags;
import snake.game.setup.Options;
import snake.game.storage.Levels;
import snake.game.text.Text;
import snake.game.text.UsageException;

/** Reads a game's options from the page's address, as in {@code ?mode=pocket&seed=3&no-wrap}. */
final class Address {
    private static final int MAX_LENGTH = 2000;

    private Address() {}

    /** Null if it asks for no game. Throws {@link UsageException}. */
    static @Nullable Options options(String query, Session session, Levels levels) throws IOException {
        List<String[]> pairs = pairs(query);
        if (pairs.isEmpty()) {
            return null;
        }
        Options options = new Options(session.settings().mode());
        options.speed = session.settings().speed();
        for (String[] pair : pairs) {
            switch (pair[0]) {
                case "level" -> options.level = levels.find(pair[1]);
                // A page cannot run a bot.
                case "pilot", "versus" ->
                    Flags.set(options, pair[0], BuiltInPilot.named(pair[1]).toString());
                default -> Flags.set(options, pair[0], pair[1]);
            }
        }
        if (options.field != null && options.level != null) {
            throw new UsageException("size and level do not go together: a level has its own size");
        }
        // A seed means the same game on every screen.
        if (options.field == null && options.seed == null) {
            options.field = session.options(options.mode, options.level).field;
        }
        return options;
    }

    private static List<String[]> pairs(String query) {
        if (query.length() > MAX_LENGTH) {
            throw new UsageException("its options are too long: the limit is 2,000 characters");
        }
        List<String[]> pairs = new ArrayList<>();
        for (String part : query.substring(Math.min(1, query.length())).split("&", -1)) {
            int equals = part.indexOf('=');
            String name = equals < 0 ? part : part.substring(0, equals);
            // Sites that pass a link on add marks of their own.
            if (!name.isEmpty() && !name.startsWith("utm_") && !name.endsWith("clid")) {
                boolean off = name.startsWith("no-");
                String value = equals < 0 ? "" : decode(part.substring(equals + 1));
                pairs.add(new String[] {off ? name.substring(3) : name, off ? "no" : value.isEmpty() ? "yes" : value});
            }
        }
        return pairs;
    }

    private static String decode(String value) {
        try {
            return URLDecoder.decode(value, UTF_8);
        } catch (IllegalArgumentException broken) {
            throw new UsageException("'" + Text.brief(value) + "' has a broken % escape", broken);
        }
    }
}
