package hunch.store.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** The home folder, and the ways to change it that leave every file whole. All of them need the lock. */
public final class Folder {
    public static final String LOCK = "lock";

    private final Path root;
    private final Disk disk;
    private final Clock clock;
    private final FolderLock lock;

    public Folder(Path root, Disk disk, Clock clock, long patienceMillis) {
        this.root = root;
        this.disk = disk;
        this.clock = clock;
        this.lock = new FolderLock(root.resolve(LOCK), patienceMillis);
    }

    public Path root() {
        return root;
    }

    public Path resolve(String name) {
        return root.resolve(name);
    }

    /** Creates the folder if need be, and does the work alone in it. Calls may nest. */
    public <T> T locked(FolderLock.Work<T> work) throws IOException {
        if (lock.isHeld()) {
            return work.run();
        }
        // A pending interrupt would close each channel as it is used, and a round would be lost on the way out.
        boolean interrupted = Thread.interrupted();
        try {
            disk.createFolder(root);
            return lock.hold(work);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public boolean isLocked() {
        return lock.isHeld();
    }

    public Batch batch() {
        return new Batch(disk);
    }

    /** After a power failure the file holds the old bytes or the new; after {@link #force}, the new. */
    public void replace(Path file, byte[] bytes) throws IOException {
        disk.createFolder(Links.parent(file));
        Draft.replace(disk, file, bytes);
    }

    public void force() {
        disk.forceFolder(root);
    }

    /** Adds all of the bytes for good, or none. */
    public void append(Path file, byte[] bytes) throws IOException {
        long length = Files.exists(file) ? Files.size(file) : 0;
        try {
            disk.append(file, bytes);
        } catch (IOException e) {
            Cleanup.after(e, () -> disk.truncate(file, length));
            throw e;
        }
        if (length == 0) {
            force();
        }
    }

    public void delete(Path file) throws IOException {
        disk.delete(file);
    }

    /** Gives a damaged file a new name, which is returned. */
    public Path setAside(Path file) throws IOException {
        Path damaged = Links.follow(file);
        Path aside = datedSibling(damaged, damaged.getFileName() + ".damaged");
        disk.move(damaged, aside);
        return aside;
    }

    /** Moves the files, in this order, into a new dated folder, which is returned. A failure moves them back. */
    public Path backUp(List<Path> files) throws IOException {
        Path backup = datedSibling(resolve(LOCK), "backup");
        disk.createFolder(backup);
        List<Path> moved = new ArrayList<>();
        try {
            for (Path file : files) {
                disk.move(file, backup.resolve(file.getFileName()));
                moved.add(file);
            }
        } catch (IOException e) {
            moved.forEach(file -> Cleanup.after(e, () -> disk.move(backup.resolve(file.getFileName()), file)));
            Cleanup.after(e, () -> disk.delete(backup));
            throw e;
        }
        disk.forceFolder(backup);
        force();
        return backup;
    }

    private Path datedSibling(Path file, String stem) {
        String dated = stem + "-" + LocalDate.now(clock);
        Path free = file.resolveSibling(dated);
        for (int number = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); number++) {
            free = file.resolveSibling(dated + "-" + number);
        }
        return free;
    }
}
