package hunch.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The folder that holds the player's files. It knows the file names, owns the lock that lets one process write at a
 * time, and writes files so that a failure never leaves one half written.
 */
final class DataFolder {
    static final String SETTINGS = "settings.json";
    static final String STATE = "state.json";
    static final String SCORES = "scores.json";
    static final String HISTORY = "history.jsonl";
    static final String COSTS = "costs.json";
    static final String LEAGUE = "league.json";
    static final String SAVES = "saves";

    /**
     * The name of the empty file that is locked during a write. No data file can serve as the lock: Windows bars
     * readers from a locked file, and a write may replace a data file.
     */
    static final String LOCK = "lock";

    /**
     * Lets one thread at a time open the lock file. A file lock belongs to the whole process, and on POSIX closing any
     * channel to the file releases the lock.
     */
    private static final ReentrantLock THREADS = new ReentrantLock();

    /** Thrown when the wait for the folder's lock times out. */
    static final class BusyException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private final Path root;
    private final Disk disk;
    private final Clock clock;
    private final Duration patience;
    private final Notices notices;
    private final boolean writable;
    private volatile boolean timedOut;
    private volatile @Nullable Thread holder;

    DataFolder(Path root, Disk disk, Clock clock, Duration patience) {
        this(root, disk, clock, patience, true);
    }

    private DataFolder(Path root, Disk disk, Clock clock, Duration patience, boolean writable) {
        this.writable = writable;
        this.root = root;
        this.disk = disk;
        this.clock = clock;
        this.patience = patience;
        this.notices = new Notices(root);
    }

    /** Opens the folder {@code other} for reading only: no lock file is made and no damaged file is set aside. */
    DataFolder openReadOnly(Path other) {
        return new DataFolder(other, disk, clock, patience, false);
    }

    /**
     * Returns whether Hunch has written to this folder. {@code settings.json} does not count, since many programs have
     * a file of that name.
     */
    boolean holdsHunchFiles() {
        return Stream.of(HISTORY, SCORES, STATE, LEAGUE, SAVES, LOCK)
                .map(this::resolve)
                .anyMatch(Files::exists);
    }

    Path root() {
        return root;
    }

    Path resolve(String name) {
        return root.resolve(name);
    }

    Notices notices() {
        return notices;
    }

    LocalDate today() {
        return LocalDate.now(clock);
    }

    /**
     * Runs {@code work} while holding the lock that keeps other processes and threads from writing. Every change to the
     * folder must be made this way. Calls may nest.
     */
    <T> T locked(IOSupplier<T> work) throws IOException {
        if (!writable) {
            throw new Disk.ReadOnlyException(root);
        }
        if (isLocked()) {
            return work.get();
        }
        // Clear a pending interrupt for now. It would close every file channel that is used, and so lose a round that
        // is written as the program exits.
        boolean interrupted = Thread.interrupted();
        try {
            disk.createFolder(root);
            return holdingLock(work);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    boolean isLocked() {
        return Thread.currentThread().equals(holder);
    }

    private <T> T holdingLock(IOSupplier<T> work) throws IOException {
        // After one timeout, do not wait again: a process that was suspended while holding the lock would otherwise
        // delay every later move.
        long deadline = System.nanoTime() + (timedOut ? 0 : patience.toNanos());
        while (!THREADS.tryLock()) {
            waitForTurn(deadline);
        }
        try (FileChannel lock = FileChannel.open(resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            while (lock.tryLock() == null) {
                waitForTurn(deadline);
            }
            timedOut = false;
            holder = Thread.currentThread();
            return work.get();
        } finally {
            holder = null;
            THREADS.unlock();
        }
    }

    private void waitForTurn(long deadline) throws BusyException {
        if (!Disk.pauseBefore(deadline)) {
            timedOut = true;
            throw new BusyException();
        }
    }

    /**
     * Replaces a file in one step, so that a crash leaves either its old bytes or its new ones. A symbolic link stays
     * one, and the file keeps its mode.
     */
    void replace(Path file, IOConsumer<OutputStream> content) throws IOException {
        Disk.checkWritable(file);
        Path target = Disk.followLinks(file);
        // The temporary name is always the same, so files left by killed processes do not pile up.
        Path draft = target.resolveSibling("." + target.getFileName() + ".hunch-tmp");
        try {
            disk.write(draft, file, content);
            disk.move(draft, target);
        } catch (IOException e) {
            Disk.tidyAfter(e, () -> disk.delete(draft));
            throw e;
        }
    }

    void createFolderOf(Path file) throws IOException {
        disk.createFolder(Disk.parent(file));
    }

    /** Syncs the folder that holds {@code file}, so that a replacement of the file survives a power failure. */
    void syncFolderOf(Path file) throws IOException {
        disk.syncFolder(Disk.parent(Disk.followLinks(file)));
    }

    /** Copies {@code original}, with its permissions, to the unused path {@code copy}. */
    void copy(Path original, Path copy) throws IOException {
        disk.write(copy, original, out -> Files.copy(original, out));
    }

    /** Appends {@code bytes} to {@code file}. If that fails, cuts the file back to its old length. */
    void append(Path file, byte[] bytes) throws IOException {
        Disk.checkWritable(file);
        long length = Files.exists(file) ? Files.size(file) : 0;
        try {
            disk.append(file, bytes);
        } catch (IOException e) {
            Disk.tidyAfter(e, () -> disk.truncate(file, length));
            throw e;
        }
        if (length == 0) {
            disk.syncFolder(root);
        }
    }

    boolean delete(Path file) throws IOException {
        return disk.delete(file);
    }

    /** Renames a damaged file to {@code NAME.damaged-DATE}, and tells the player. */
    void setAside(Path file, IOException damage) throws IOException {
        Path damaged = Disk.followLinks(file);
        Path aside = datedSibling(damaged, damaged.getFileName() + ".damaged");
        disk.move(damaged, aside);
        notices.tell(
                aside, "store.set-aside", String.valueOf(file.getFileName()), Notices.cause(damage), aside.toString());
    }

    /** Moves {@code files}, in order, into a new dated folder and returns the folder. A failure moves them back. */
    Path backUp(List<Path> files) throws IOException {
        Path backup = datedSibling(resolve(LOCK), "backup");
        disk.createFolder(backup);
        List<Path> moved = new ArrayList<>();
        try {
            for (Path file : files) {
                disk.move(file, backup.resolve(file.getFileName()));
                moved.add(file);
            }
        } catch (IOException e) {
            moved.forEach(file -> Disk.tidyAfter(e, () -> disk.move(backup.resolve(file.getFileName()), file)));
            Disk.tidyAfter(e, () -> disk.delete(backup));
            throw e;
        }
        disk.syncFolder(backup);
        disk.syncFolder(root);
        return backup;
    }

    /** Returns an unused path beside {@code file}, named STEM-DATE, or STEM-DATE-2 and so on. */
    Path datedSibling(Path file, String stem) {
        String dated = stem + "-" + today();
        Path free = file.resolveSibling(dated);
        for (int number = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); number++) {
            free = file.resolveSibling(dated + "-" + number);
        }
        return free;
    }

    /** Returns whether {@code file} is one of the store's own files, or lies in its folder of saves. */
    boolean owns(Path file) throws IOException {
        for (String name : List.of(SETTINGS, STATE, SCORES, HISTORY, COSTS, LEAGUE, SAVES, LOCK)) {
            if (samePlace(file, resolve(name))) {
                return true;
            }
        }
        return samePlace(Disk.parent(Disk.followLinks(file)).normalize(), resolve(SAVES));
    }

    /**
     * Returns whether two paths lead to the same name in the same folder. Letter case is ignored, as it is on Windows
     * and macOS.
     */
    private static boolean samePlace(Path one, Path other) throws IOException {
        Path end = Disk.followLinks(one);
        Path otherEnd = Disk.followLinks(other);
        return String.valueOf(end.getFileName()).equalsIgnoreCase(String.valueOf(otherEnd.getFileName()))
                && Files.exists(Disk.parent(end))
                && Files.exists(Disk.parent(otherEnd))
                && Files.isSameFile(Disk.parent(end), Disk.parent(otherEnd));
    }
}
