package hunch.store.disk;

import java.io.InterruptedIOException;
import java.util.concurrent.TimeUnit;

/** A bounded wait for something that can only be tried again. */
final class Patience {
    private final long deadline;

    Patience(long millis) {
        deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    }

    /** Waits a moment; false when the time is up. */
    boolean pause() throws InterruptedIOException {
        if (System.nanoTime() - deadline >= 0) {
            return false;
        }
        try {
            Thread.sleep(1);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
