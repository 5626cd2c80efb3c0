package hunch.cli;

import hunch.text.Numerals;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;

/** Shows on a terminal's standard error how far work has come that outlasts a second. */
public final class ProgressLine {
    private static final long PATIENCE_MILLIS = 1000;
    private static final long UPDATE_MILLIS = 250;

    private ProgressLine() {}

    public static void showing(Invocation invocation, DoubleSupplier share, Runnable work) {
        CountDownLatch done = new CountDownLatch(1);
        CompletableFuture<Void> reporter = CompletableFuture.runAsync(
                () -> report(invocation, share, done), task -> new Thread(task, "progress").start());
        try {
            work.run();
        } finally {
            done.countDown();
            reporter.join();
        }
    }

    private static void report(Invocation invocation, DoubleSupplier share, CountDownLatch done) {
        try {
            if (done.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                    || !invocation.host().errorIsTerminal()) {
                return;
            }
            String line;
            do {
                line = invocation.talk().words().say("solve.progress", Numerals.percent(share.getAsDouble())) + "  ";
                invocation.talk().streams().showOnError("\r" + line);
            } while (!done.await(UPDATE_MILLIS, TimeUnit.MILLISECONDS));
            invocation.talk().streams().showOnError("\r" + " ".repeat(line.length()) + "\r");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
