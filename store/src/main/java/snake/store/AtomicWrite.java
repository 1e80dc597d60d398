package snake.store;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file through a draft beside it, so that a crash or a power cut leaves the old content or the new. */
final class AtomicWrite {
    private static final boolean POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

    /** A draft that has not grown for so long belongs to a process that was killed. */
    private static final long ABANDONED_MILLIS = 600_000;

    /** Each folder is swept once a run, since a bench may write a million files into one. */
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    private AtomicWrite() {}

    /** The new file gets the permissions and the owner of {@code model}, if that exists. */
    static void replace(Path file, Path model, SafeFiles.Content content) throws IOException {
        Path folder = requireNonNull(file.getParent());
        if (SWEPT.add(folder)) {
            sweep(folder);
        }
        Path draft = folder.resolve(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE) + ".tmp");
        boolean inherits = POSIX && Files.exists(model);
        try {
            try (FileChannel channel = FileChannel.open(
                    draft,
                    Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
                    permissions(inherits, "rw-------"))) {
                if (inherits) {
                    inherit(draft, Files.readAttributes(model, PosixFileAttributes.class));
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            sync(folder);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Makes a folder and those above it. The XDG Base Directory Specification asks that a program's own be 0700. */
    static void createFolder(Path folder, boolean own) throws IOException {
        Path parent = folder.getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            createFolder(parent, own);
            Files.createDirectories(folder, permissions(POSIX && own, "rwx------"));
            sync(parent);
        }
    }

    private static FileAttribute<?>[] permissions(boolean wanted, String letters) {
        return wanted
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(letters))
                }
                : new FileAttribute<?>[0];
    }

    private static void inherit(Path draft, PosixFileAttributes model) {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        try {
            view.setPermissions(model.permissions());
            view.setGroup(model.group());
            view.setOwner(model.owner());
        } catch (IOException notAllowed) {
            // Only root may give a file away, and a memory stick has no permissions. The content matters more.
        }
    }

    /** A new name lasts only once its folder is on the disk. */
    private static void sync(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder, and the file is in place by now.
        }
    }

    private static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                removeIfAbandoned(file);
            }
        } catch (IOException unreadable) {
            // A folder may take files without listing them.
        }
    }

    /** Leaves alone any file that is not one of our drafts. */
    static void removeIfAbandoned(Path file) {
        String name = String.valueOf(file.getFileName());
        try {
            if (name.endsWith(".tmp")
                    && name.matches("\\.[0-9a-f]{10,16}\\.tmp")
                    && Files.getLastModifiedTime(file).toMillis() < System.currentTimeMillis() - ABANDONED_MILLIS) {
                Files.delete(file);
            }
        } catch (IOException goneOrReadOnly) {
            // It does no harm where it is.
        }
    }
}
