package hunch.store.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread of one process change the folder at a time. The system frees it when its holder dies.
 *
 * <p>The locked file holds nothing and is never replaced: a lock on Windows would bar readers of its bytes, and a lock
 * anywhere stays with the old file after a rename.
 */
public final class FolderLock {
    /** What is done under the lock. */
    public interface Work<T> {
        T run() throws IOException;
    }

    /** Another copy held the lock for longer than anyone should wait. */
    public static final class Busy extends IOException {
        private static final long serialVersionUID = 1;
    }

    /** A file lock belongs to the whole process, and on POSIX closing any channel to the file frees it. */
    private static final ReentrantLock THREADS = new ReentrantLock();

    private final Path file;
    private final long patienceMillis;
    private volatile boolean timedOut;
    private volatile @Nullable Thread holder;

    FolderLock(Path file, long patienceMillis) {
        this.file = file;
        this.patienceMillis = patienceMillis;
    }

    boolean isHeld() {
        return Thread.currentThread().equals(holder);
    }

    <T> T hold(Work<T> work) throws IOException {
        // A copy that was suspended with the lock must not stall every later move as well.
        Patience patience = new Patience(timedOut ? 0 : patienceMillis);
        while (!THREADS.tryLock()) {
            await(patience);
        }
        try (FileChannel channel = FileChannel.open(file, CREATE, WRITE)) {
            while (channel.tryLock() == null) {
                await(patience);
            }
            timedOut = false;
            holder = Thread.currentThread();
            return work.run();
        } finally {
            holder = null;
            THREADS.unlock();
        }
    }

    private void await(Patience patience) throws IOException {
        if (!patience.pause()) {
            timedOut = true;
            throw new Busy();
        }
    }
}
