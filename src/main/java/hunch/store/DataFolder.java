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
 * The folder of stored files: their names, the lock by which processes take turns, and writes that are never half done.
 */
final class DataFolder {
    static final String SETTINGS = "settings.json";
    static final String STATE = "state.json";
    static final String SCORES = "scores.json";
    static final String HISTORY = "history.jsonl";
    static final String COSTS = "costs.json";
    static final String SAVES = "saves";

    /**
     * The lock has an empty file of its own, because Windows bars readers from a locked file and the others get
     * replaced.
     */
    static final String LOCK = "lock";

    /** A file lock belongs to the whole process, and on POSIX closing any channel to the file frees it. */
    private static final ReentrantLock THREADS = new ReentrantLock();

    /** Another process held the lock for longer than anyone should wait. */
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

    /** Opens another folder in which nothing may change: no lock is made there, and no damaged file is set aside. */
    DataFolder openReadOnly(Path other) {
        return new DataFolder(other, disk, clock, patience, false);
    }

    /** Whether Hunch has written here. The settings do not count, since many programs have a file of that name. */
    boolean holdsHunchFiles() {
        return Stream.of(HISTORY, SCORES, STATE, SAVES, LOCK).map(this::resolve).anyMatch(Files::exists);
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
     * Does some work while no other process or thread may write. Every change to the folder needs this. Calls may nest.
     */
    <T> T locked(IOSupplier<T> work) throws IOException {
        if (!writable) {
            throw new Disk.ReadOnlyException(root);
        }
        if (isLocked()) {
            return work.get();
        }
        // A pending interrupt would close each channel as it is used, and a round would be lost on the way out.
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
        // A process that was suspended with the lock must not stall every later move as well.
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
        // The name is always the same, so that a file left by a killed process is reused and none pile up.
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

    /** Makes a replacement of this file outlast a power failure. */
    void syncFolderOf(Path file) throws IOException {
        disk.syncFolder(Disk.parent(Disk.followLinks(file)));
    }

    /** Copies a file to a name that is free, with its mode. */
    void copy(Path original, Path copy) throws IOException {
        disk.write(copy, original, out -> Files.copy(original, out));
    }

    /** Adds all of the bytes to the end of a file, or none of them. */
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

    /** Gives a damaged file a new name, and tells the player. */
    void setAside(Path file, IOException damage) throws IOException {
        Path damaged = Disk.followLinks(file);
        Path aside = datedSibling(damaged, damaged.getFileName() + ".damaged");
        disk.move(damaged, aside);
        notices.tell(
                aside, "store.set-aside", String.valueOf(file.getFileName()), Notices.cause(damage), aside.toString());
    }

    /** Moves the files, in this order, into a new dated folder, which is returned. A failure moves them back. */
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

    /** A free name beside a file: STEM-DATE, or STEM-DATE-2 and so on. */
    Path datedSibling(Path file, String stem) {
        String dated = stem + "-" + today();
        Path free = file.resolveSibling(dated);
        for (int number = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); number++) {
            free = file.resolveSibling(dated + "-" + number);
        }
        return free;
    }

    /** Whether writing to this path would harm the store. */
    boolean owns(Path file) throws IOException {
        for (String name : List.of(SETTINGS, STATE, SCORES, HISTORY, COSTS, SAVES, LOCK)) {
            if (samePlace(file, resolve(name))) {
                return true;
            }
        }
        return samePlace(Disk.parent(Disk.followLinks(file)).normalize(), resolve(SAVES));
    }

    /** Case is ignored, as Windows and macOS ignore it. */
    private static boolean samePlace(Path one, Path other) throws IOException {
        Path end = Disk.followLinks(one);
        Path otherEnd = Disk.followLinks(other);
        return String.valueOf(end.getFileName()).equalsIgnoreCase(String.valueOf(otherEnd.getFileName()))
                && Files.exists(Disk.parent(end))
                && Files.exists(Disk.parent(otherEnd))
                && Files.isSameFile(Disk.parent(end), Disk.parent(otherEnd));
    }
}
