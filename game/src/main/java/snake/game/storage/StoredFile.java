package snake.game.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import snake.game.format.BadFile;

/**
 * The name of a file or folder, which need not exist, on a disk or in a browser's storage. {@code toString} gives its path.
 * The message of each failure is fit for the player.
 */
public interface StoredFile {
    /** Writes a file's text. */
    interface Content {
        void writeTo(Writer out) throws IOException;
    }

    /** The last part of the path. */
    String name();

    /** The name without its ending. */
    default String stem() {
        String name = name();
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    StoredFile child(String name);

    StoredFile sibling(String name);

    /** The file that a player means by this path, wherever it is. */
    StoredFile at(String path) throws BadFile;

    boolean exists();

    /** Whether it exists and is no folder or device. */
    boolean isFile();

    /** What this folder holds with this ending, by name, without hidden files. A missing folder holds nothing. */
    List<StoredFile> list(String ending) throws IOException;

    /** Throws {@link FileNotFoundException} if it is missing, and {@link BadFile} if it is too large. */
    String text() throws IOException;

    /** As {@link #text}, for JSON, which may be huge and has its own rules of encoding. */
    byte[] bytes(int maxMegabytes) throws IOException;

    /** Whatever happens meanwhile, the file is left with its old content or the new. */
    void write(Content content) throws IOException;

    /** A missing file is no failure. */
    void delete() throws IOException;

    /** Gives it another name in its folder. */
    void rename(String name) throws IOException;

    /** Copies it within its folder, where nobody can read it who could not before. */
    void copyAs(String name) throws IOException;
}
