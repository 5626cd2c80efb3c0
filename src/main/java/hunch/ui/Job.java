package hunch.ui;

import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Work on a background thread. Its result and its progress arrive on the drawing thread, which never waits for it. */
public final class Job<T> {
    private static final int STEPS = 100;

    private final FutureTask<T> task;
    private final Executor drawingThread;
    private volatile int stepsDone;
    private Optional<T> value = Optional.empty();
    private boolean running = true;

    Job(Function<DoubleConsumer, T> work, Consumer<T> then, Navigator.Services services) {
        drawingThread = services.drawingThread();
        task = new FutureTask<>(() -> work.apply(this::report)) {
            @Override
            protected void done() {
                drawingThread.execute(() -> finish(then));
            }
        };
        services.workers().execute(task);
    }

    private void report(double share) {
        int steps = (int) (share * STEPS);
        if (steps != stepsDone) {
            stepsDone = steps;
            drawingThread.execute(() -> {});
        }
    }

    private void finish(Consumer<T> then) {
        if (running) {
            running = false;
            try {
                value = Optional.of(task.get());
            } catch (ExecutionException | InterruptedException e) {
                throw new IllegalStateException(e.getCause());
            }
            value.ifPresent(then);
        }
    }

    /** Returns the result, or empty if the job is still running or was cancelled before it finished. */
    public Optional<T> value() {
        return value;
    }

    public boolean running() {
        return running;
    }

    /** Returns the progress that the work has reported, from 0 to 1. */
    public double progress() {
        return (double) stepsDone / STEPS;
    }

    /** Interrupts the work. Its result is never delivered. */
    public void cancel() {
        running = false;
        task.cancel(true);
    }
}
