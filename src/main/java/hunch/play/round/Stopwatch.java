package hunch.play.round;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Adds up the time during which it runs. */
final class Stopwatch {
    private final LongSupplier nanos;
    private long banked;
    private long startedAt;
    private boolean running;

    Stopwatch(LongSupplier nanos, long millisSoFar) {
        this.nanos = nanos;
        this.banked = TimeUnit.MILLISECONDS.toNanos(millisSoFar);
    }

    void start() {
        if (!running) {
            startedAt = nanos.getAsLong();
            running = true;
        }
    }

    void stop() {
        banked = elapsed();
        running = false;
    }

    boolean running() {
        return running;
    }

    long millis() {
        return TimeUnit.NANOSECONDS.toMillis(elapsed());
    }

    private long elapsed() {
        return banked + (running ? nanos.getAsLong() - startedAt : 0);
    }
}
