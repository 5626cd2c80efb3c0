package hunch.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;

/** The basic file operations from which every write is built. Tests override them to make any one fail. */
class Disk {
    private static final Duration MOVE_PATIENCE = Duration.ofMillis(500);
    private static final int MAX_LINKS = 40;

    /** Thrown when a path names a folder, a pipe or a device, on which a reader would fail or wait for ever. */
    static final class NotAFileException extends IOException {
        private static final long serialVersionUID = 1;
    }

    /** Thrown for a write-protected file. Hunch checks this itself, since a rename would replace the file anyway. */
    static final class ReadOnlyException extends FileSystemException {
        private static final long serialVersionUID = 1;

        ReadOnlyException(Path file) {
            super(file.toString());
        }
    }

    void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
            syncFolder(parent(folder));
        }
    }

    /** Writes a new file and syncs it to the device. It gets the permissions of {@code modeOf}, if that exists. */
    void write(Path file, Path modeOf, IOConsumer<OutputStream> content) throws IOException {
        // A link that was left under this name must not be written through.
        Files.deleteIfExists(file);
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Optional<Set<PosixFilePermission>> mode = mode(modeOf);
            if (mode.isPresent() && !mode.equals(mode(file))) {
                Files.setPosixFilePermissions(file, mode.get());
            }
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            content.accept(out);
            out.flush();
            channel.force(true);
        }
        try {
            // Saves are ordered by modification time, and the file system's clock may tick only once in several
            // milliseconds.
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        } catch (IOException e) {
            // The time that the file system gave the file is good enough.
        }
    }

    /** Appends {@code bytes} to {@code file}, creating the file if needed, and syncs it to the device. */
    void append(Path file, byte[] bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            Channels.newOutputStream(channel).write(bytes);
            channel.force(true);
        }
    }

    void truncate(Path file, long length) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.truncate(length);
        }
    }

    /** Renames a file atomically. Retries briefly, since Windows refuses while another program reads the file. */
    void move(Path from, Path to) throws IOException {
        long deadline = System.nanoTime() + MOVE_PATIENCE.toNanos();
        while (true) {
            try {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (e instanceof NoSuchFileException || !pauseBefore(deadline)) {
                    throw e;
                }
            }
        }
    }

    /** Deletes {@code path}, and returns whether it existed. */
    boolean delete(Path path) throws IOException {
        return Files.deleteIfExists(path);
    }

    /** Syncs {@code folder}, so that files created or renamed in it survive a power failure. */
    void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder, and some network file systems cannot sync one.
        }
    }

    /** Sleeps for a millisecond between two attempts. Returns false if {@code deadlineNanos} has passed. */
    static boolean pauseBefore(long deadlineNanos) {
        LockSupport.parkNanos(1_000_000);
        return System.nanoTime() - deadlineNanos < 0;
    }

    /** Returns whether a regular file exists at {@code path}. Throws if something else, such as a folder, is there. */
    static boolean hasFile(Path path) throws NotAFileException {
        boolean exists = Files.exists(path);
        // Another process may delete the file between the first two checks, so there is a third.
        if (exists && !Files.isRegularFile(path) && Files.exists(path)) {
            throw new NotAFileException();
        }
        return exists;
    }

    static void checkWritable(Path file) throws IOException {
        boolean byMode = mode(file)
                .filter(mode -> !PosixFilePermissions.toString(mode).contains("w"))
                .isPresent();
        boolean byItsFolder = Files.isSymbolicLink(file) && !Files.isWritable(parent(followLinks(file)));
        if (hasFile(file) && (byMode || byItsFolder || !Files.isWritable(file))) {
            throw new ReadOnlyException(file);
        }
    }

    private static Optional<Set<PosixFilePermission>> mode(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view == null || !Files.exists(file)
                ? Optional.empty()
                : Optional.of(view.readAttributes().permissions());
    }

    /** Follows symbolic links from {@code path} and returns the final target, which need not exist. */
    static Path followLinks(Path path) throws IOException {
        Path end = path;
        for (int links = 0; Files.isSymbolicLink(end); links++) {
            if (links == MAX_LINKS) {
                throw new NotAFileException();
            }
            end = end.resolveSibling(Files.readSymbolicLink(end));
        }
        return end;
    }

    static Path parent(Path path) {
        return Objects.requireNonNullElse(path.toAbsolutePath().getParent(), path);
    }

    /**
     * Runs the clean-up {@code step} after {@code failure}. If the step fails too, its exception is added to
     * {@code failure} as suppressed.
     */
    static void tidyAfter(IOException failure, IORunnable step) {
        try {
            step.run();
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }
}
