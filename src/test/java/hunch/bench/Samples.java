package hunch.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Repeated measurements of one thing. */
final class Samples {
    private static final double NANOS_PER_MILLI = 1e6;

    private final List<Double> values = new ArrayList<>();

    static Samples of(int count, Callable<Double> measurement) throws Exception {
        Samples samples = new Samples();
        for (int i = 0; i < count; i++) {
            samples.add(measurement.call());
        }
        return samples;
    }

    static double millisBetween(long startNanos, long endNanos) {
        return (endNanos - startNanos) / NANOS_PER_MILLI;
    }

    static double millisTakenBy(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return millisBetween(start, System.nanoTime());
    }

    void add(double value) {
        values.add(value);
    }

    int count() {
        return values.size();
    }

    double median() {
        return percentile(50);
    }

    double highest() {
        return percentile(100);
    }

    /** The lowest sample that this share of them does not exceed. */
    double percentile(int percent) {
        return values.stream().sorted().toList().get((count() * percent + 99) / 100 - 1);
    }
}
