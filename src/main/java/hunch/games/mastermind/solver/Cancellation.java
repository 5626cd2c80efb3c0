package hunch.games.mastermind.solver;

import java.util.concurrent.CancellationException;

/** Lets long work end soon after its thread is interrupted. */
final class Cancellation {
    private Cancellation() {}

    /** Leaves the thread interrupted, so that its owner can see why the work ended. */
    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
