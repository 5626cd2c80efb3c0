package hunch.tui.window;

import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Work on a background thread. A page asks for its result when it draws, and never waits for it. */
public final class Job<T> {
    private final FutureTask<T> task;

    Job(Supplier<T> work, Executor workers, Runnable whenDone) {
        task = new FutureTask<>(work::get) {
            @Override
            protected void done() {
                whenDone.run();
            }
        };
        workers.execute(task);
    }

    /** Empty while it is thinking, and after it was cancelled. A failure is thrown here, on the drawing thread. */
    public Optional<T> value() {
        if (!task.isDone() || task.isCancelled()) {
            return Optional.empty();
        }
        try {
            return Optional.of(task.get());
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public void cancel() {
        task.cancel(true);
    }

    boolean isOver() {
        return task.isDone();
    }
}
