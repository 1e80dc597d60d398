package snake.web.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import snake.game.storage.StoredFile;
import snake.game.text.Text;

/** A key of a store as a file. A folder is the start of some keys. */
public record KeyFile(KeyStore texts, String path) implements StoredFile {
    @Override
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public StoredFile child(String name) {
        return at(path + "/" + name);
    }

    @Override
    public StoredFile sibling(String name) {
        return at(path.substring(0, path.lastIndexOf('/') + 1) + name);
    }

    @Override
    public StoredFile at(String other) {
        return new KeyFile(texts, other);
    }

    @Override
    public boolean exists() {
        return isFile() || !list("").isEmpty();
    }

    @Override
    public boolean isFile() {
        return texts.get(path) != null;
    }

    @Override
    public List<StoredFile> list(String ending) {
        Set<String> names = new TreeSet<>();
        for (String key : texts.keys()) {
            if (key.startsWith(path + "/")) {
                int end = key.indexOf('/', path.length() + 1);
                names.add(key.substring(path.length() + 1, end < 0 ? key.length() : end));
            }
        }
        List<StoredFile> files = new ArrayList<>();
        for (String name : names) {
            if (name.endsWith(ending) && !name.startsWith(".")) {
                files.add(child(name));
            }
        }
        return files;
    }

    @Override
    public String text() throws IOException {
        String text = texts.get(path);
        if (text == null) {
            throw new FileNotFoundException(Text.brief(path) + ": no such file or folder");
        }
        return text;
    }

    /** The text is in memory already, so a limit would spare nothing. */
    @Override
    public byte[] bytes(int maxMegabytes) throws IOException {
        return text().getBytes(UTF_8);
    }

    @Override
    public void write(Content content) throws IOException {
        StringWriter text = new StringWriter();
        content.writeTo(text);
        texts.put(path, text.toString());
    }

    @Override
    public void delete() {
        texts.remove(path);
    }

    @Override
    public void rename(String name) throws IOException {
        copyAs(name);
        delete();
    }

    @Override
    public void copyAs(String name) throws IOException {
        texts.put(sibling(name).toString(), text());
    }

    @Override
    public String toString() {
        return path;
    }
}
