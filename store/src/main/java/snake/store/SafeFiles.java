package snake.store;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.format.BadFile;

/** The file operations that lose nothing. */
public final class SafeFiles {
    /** Writes a file's bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private SafeFiles() {}

    /** Writes a file that the user named. Whatever happens meanwhile, it is left with its old content or the new. */
    public static void write(Path file, Content content) throws IOException {
        write(file, file, false, content);
    }

    /** As {@link #write}, for a file in the game's own folders. */
    static void keep(Path file, Content content) throws IOException {
        write(file, file, true, content);
    }

    /** Nobody can read the copy who could not read the file. */
    static void copy(Path file, Path copy) throws IOException {
        write(copy, file, true, out -> Files.copy(file, out));
    }

    private static void write(Path file, Path model, boolean own, Content content) throws IOException {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device must be written to, not replaced.
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
            } else {
                Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
                AtomicWrite.createFolder(requireNonNull(real.getParent()), own);
                AtomicWrite.replace(real, model, content);
            }
        } catch (IOException failure) {
            if (!Outputs.isClosedPipe(failure)) {
                throw new IOException("could not save " + file + ": " + reason(failure), failure);
            }
        }
    }

    static byte[] read(Path file, int megabytes) throws IOException {
        int limit = megabytes << 20;
        byte[] bytes = null;
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) <= limit) {
                bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : readStream(in, limit);
            }
        } catch (NoSuchFileException missing) {
            throw new FileNotFoundException(file + ": " + reason(missing));
        } catch (IOException failure) {
            throw new IOException(file + ": " + reason(failure), failure);
        }
        if (bytes == null) {
            throw new BadFile(file, "too large: the limit is " + megabytes + " MB");
        }
        return bytes;
    }

    /** Null past the limit. The pieces are joined only then, so a refusal needs the memory once. */
    private static byte @Nullable [] readStream(InputStream in, int limit) throws IOException {
        List<byte[]> pieces = new ArrayList<>();
        int size = 0;
        for (byte[] piece = in.readNBytes(1 << 16); piece.length > 0; piece = in.readNBytes(1 << 16)) {
            pieces.add(piece);
            size += piece.length;
            if (size > limit) {
                return null;
            }
        }
        ByteBuffer all = ByteBuffer.allocate(size);
        pieces.forEach(all::put);
        return all.array();
    }

    /** What a folder holds with this ending, by name, without hidden files. A missing folder holds nothing. */
    static List<Path> list(Path folder, String ending) throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
                for (Path file : all) {
                    AtomicWrite.removeIfAbandoned(file);
                    String name = file.getFileName().toString();
                    if (name.endsWith(ending) && !name.startsWith(".")) {
                        files.add(file);
                    }
                }
            } catch (IOException failure) {
                throw new IOException(folder + ": " + reason(failure), failure);
            }
        }
        Collections.sort(files);
        return files;
    }

    static void delete(Path file) throws IOException {
        try {
            if (Files.exists(file)) {
                Files.deleteIfExists(file);
            }
        } catch (IOException failure) {
            throw new IOException("could not remove " + file + ": " + reason(failure), failure);
        }
    }

    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return failure.getMessage() + " is not a folder";
        }
        return failure instanceof FileSystemException system && system.getReason() != null
                ? system.getReason()
                : String.valueOf(failure.getMessage());
    }
}
