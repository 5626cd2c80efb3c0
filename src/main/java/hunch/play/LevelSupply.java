package hunch.play;

import hunch.core.Levels;
import hunch.core.SeededRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;

/** The seeds of one level, one after another. The search for the next can run ahead, in the background. */
final class LevelSupply {
    private final Levels levels;
    private final int level;
    private final SeededRandom starts;
    private FutureTask<Long> next;

    LevelSupply(Levels levels, int level, SeededRandom starts) {
        this.levels = levels;
        this.level = level;
        this.starts = starts;
        this.next = search();
    }

    synchronized void prepare() {
        ForkJoinPool.commonPool().execute(next);
    }

    /** Waits for a search that has begun, and otherwise makes it. */
    long take() {
        FutureTask<Long> taken;
        synchronized (this) {
            taken = next;
            next = search();
        }
        taken.run();
        try {
            return taken.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private FutureTask<Long> search() {
        SeededRandom seeds = new SeededRandom(starts.nextLong());
        return new FutureTask<>(() -> levels.findSeed(level, seeds));
    }
}
