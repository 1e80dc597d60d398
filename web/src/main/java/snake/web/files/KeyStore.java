package snake.web.files;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Texts under keys, as a browser keeps them. */
public interface KeyStore {
    @Nullable
    String get(String key);

    List<String> keys();

    /** The message of a failure is fit for the player. */
    void put(String key, String text) throws IOException;

    void remove(String key);
}
