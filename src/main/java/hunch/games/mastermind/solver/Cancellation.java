package hunch.games.mastermind.solver;

import java.util.concurrent.CancellationException;

/** A check that lets a long computation stop soon after its thread is interrupted. */
final class Cancellation {
    private Cancellation() {}

    /**
     * Throws {@link CancellationException} if the thread is interrupted. The interrupt flag stays set, so that the
     * thread's owner can see why the work ended.
     */
    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
