package hunch.play.progress;

import hunch.base.Lists;
import java.util.List;
import java.util.stream.IntStream;

/** The result of testing whether the player's latest rounds differ from their first by more than chance explains. */
public enum Change {
    BETTER,
    WORSE,
    UNCLEAR;

    /** The test compares at most this many rounds from each end of the history. */
    static final int MOST_AT_EACH_END = 20;

    private static final int FEWEST_AT_EACH_END = 10;
    private static final double STANDARD_ERRORS = 2;

    /** Keeps rounding errors from counting as a change between rounds that are all alike. */
    private static final double ROUNDING = 1e-9;

    /** Tests a series with one loss for each round, oldest first. A lower loss is better. */
    static Change inLosses(List<Double> losses) {
        if (roundsMissing(losses.size()) > 0) {
            return UNCLEAR;
        }
        int count = Math.min(MOST_AT_EACH_END, losses.size() / 2);
        List<Double> first = losses.subList(0, count);
        List<Double> latest = Lists.last(losses, count);
        double gain = mean(first) - mean(latest);
        double standardError = Math.sqrt((variance(first) + variance(latest)) / count);
        if (Math.abs(gain) <= STANDARD_ERRORS * standardError + ROUNDING) {
            return UNCLEAR;
        }
        return gain > 0 ? BETTER : WORSE;
    }

    /** Returns how many more rounds the test needs. */
    static int roundsMissing(int rounds) {
        return Math.max(0, 2 * FEWEST_AT_EACH_END - rounds);
    }

    /** Drops the middle of a long history, which the test never reads. */
    static <T> List<T> bothEnds(List<T> history) {
        return IntStream.range(0, history.size())
                .filter(index -> index < MOST_AT_EACH_END || index >= history.size() - MOST_AT_EACH_END)
                .mapToObj(history::get)
                .toList();
    }

    private static double mean(List<Double> sample) {
        return sample.stream().mapToDouble(value -> value).average().orElseThrow();
    }

    private static double variance(List<Double> sample) {
        double mean = mean(sample);
        return sample.stream().mapToDouble(value -> Math.pow(value - mean, 2)).sum() / (sample.size() - 1);
    }
}
