package hunch.games.mastermind.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Runs independent jobs in parallel, on threads that end when the jobs do. */
final class Workers {
    static final String THREAD_NAME = "solver";

    /** The limit on threads: each one holds scratch space, and the heap is small. */
    private static final int MOST_THREADS = 4;

    private Workers() {}

    /** Applies {@code work} to each job in parallel, and returns the results in the order of {@code jobs}. */
    static <J, R> List<R> map(List<J> jobs, Function<J, R> work) {
        ExecutorService threads = Executors.newFixedThreadPool(
                Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()), Workers::daemon);
        try {
            List<Future<R>> pending = new ArrayList<>();
            for (J job : jobs) {
                pending.add(threads.submit(() -> work.apply(job)));
            }
            List<R> results = new ArrayList<>();
            for (Future<R> result : pending) {
                results.add(result.get());
            }
            return results;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            threads.shutdownNow();
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, THREAD_NAME);
        thread.setDaemon(true);
        return thread;
    }
}
