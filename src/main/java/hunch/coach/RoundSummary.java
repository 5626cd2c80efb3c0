package hunch.coach;

import java.util.List;

/**
 * What the statistics and training need from the review of a round, small enough to cache.
 *
 * @param accuracy from 0 to 100
 */
public record RoundSummary(double cost, double accuracy, List<Lapse> lapses) {
    /**
     * A costly move.
     *
     * @param habit the id of the habit that it showed, or else empty
     * @param move its place in the round's list of moves
     */
    public record Lapse(int move, String habit, double cost) {}

    /** Rises whenever the coach would sum up a round differently, which drops the summaries that were cached. */
    public static final int EDITION = 3;

    public RoundSummary {
        lapses = List.copyOf(lapses);
    }

    /** Whether a review could have given these figures, as one edited in a file may not. */
    public boolean plausible() {
        return isCost(cost)
                && accuracy >= 0
                && accuracy <= 100
                && lapses.stream().allMatch(lapse -> lapse.move() >= 0 && isCost(lapse.cost()));
    }

    private static boolean isCost(double cost) {
        return cost >= 0 && cost <= Float.MAX_VALUE;
    }
}
