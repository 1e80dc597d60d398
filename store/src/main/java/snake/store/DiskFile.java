package snake.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import snake.game.format.BadFile;
import snake.game.storage.StoredFile;

/** A file or folder on the disk. What it writes counts as one of the game's own files. */
public record DiskFile(Path path) implements StoredFile {
    @Override
    public String name() {
        return String.valueOf(path.getFileName());
    }

    @Override
    public StoredFile child(String name) {
        return new DiskFile(path.resolve(name));
    }

    @Override
    public StoredFile sibling(String name) {
        return new DiskFile(path.resolveSibling(name));
    }

    @Override
    public StoredFile at(String other) throws BadFile {
        try {
            return new DiskFile(Path.of(other));
        } catch (InvalidPathException notAPath) {
            throw new BadFile(other, "not a name that a file can have here");
        }
    }

    @Override
    public boolean exists() {
        return Files.exists(path);
    }

    @Override
    public boolean isFile() {
        return Files.isRegularFile(path);
    }

    @Override
    public List<StoredFile> list(String ending) throws IOException {
        List<StoredFile> files = new ArrayList<>();
        for (Path file : SafeFiles.list(path, ending)) {
            files.add(new DiskFile(file));
        }
        return files;
    }

    @Override
    public String text() throws IOException {
        return TextFile.read(path);
    }

    @Override
    public byte[] bytes(int maxMegabytes) throws IOException {
        return SafeFiles.read(path, maxMegabytes);
    }

    @Override
    public void write(Content content) throws IOException {
        SafeFiles.keep(path, utf8(content));
    }

    static SafeFiles.Content utf8(Content content) {
        return bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            content.writeTo(out);
            out.flush();
        };
    }

    @Override
    public void delete() throws IOException {
        SafeFiles.delete(path);
    }

    @Override
    public void rename(String name) throws IOException {
        Files.move(path, path.resolveSibling(name));
    }

    @Override
    public void copyAs(String name) throws IOException {
        SafeFiles.copy(path, path.resolveSibling(name));
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
