package hunch.plain;

import hunch.text.Numerals;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** Shows a percentage on standard error, if that is a terminal, while work takes longer than a second. */
public final class ProgressLine {
    private static final long DELAY_MILLIS = 1000;
    private static final long UPDATE_MILLIS = 250;

    private ProgressLine() {}

    /** Runs {@code work}, which reports its progress from 0 to 1, and shows that as the progress of a review. */
    public static <T> T showing(LineConsole console, Function<DoubleConsumer, T> work) {
        return showing(console, "review.progress", work);
    }

    /** Runs {@code work}, and shows its progress in the message that {@code key} names. */
    public static <T> T showing(LineConsole console, String key, Function<DoubleConsumer, T> work) {
        DoubleAccumulator share = new DoubleAccumulator(Math::max, 0);
        return showing(console, key, share::get, () -> work.apply(share::accumulate));
    }

    public static <T> T showing(LineConsole console, String key, DoubleSupplier share, Supplier<T> work) {
        console.streams().flush();
        CountDownLatch done = new CountDownLatch(1);
        CompletableFuture<Void> reporter = CompletableFuture.runAsync(
                () -> report(console, key, share, done), task -> new Thread(task, "progress").start());
        try {
            return work.get();
        } finally {
            done.countDown();
            reporter.join();
        }
    }

    private static void report(LineConsole console, String key, DoubleSupplier share, CountDownLatch done) {
        try {
            if (done.await(DELAY_MILLIS, TimeUnit.MILLISECONDS) || !console.errorIsTerminal()) {
                return;
            }
            String line;
            do {
                line = console.words().say(key, Numerals.percent(share.getAsDouble())) + "  ";
                console.streams().showOnError("\r" + line);
            } while (!done.await(UPDATE_MILLIS, TimeUnit.MILLISECONDS));
            console.streams().showOnError("\r" + " ".repeat(line.length()) + "\r");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
