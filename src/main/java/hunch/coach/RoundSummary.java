package hunch.coach;

import java.util.List;

/**
 * The part of a round's review that statistics and drills need, small enough to cache.
 *
 * @param accuracy from 0 to 100
 */
public record RoundSummary(double cost, double accuracy, List<Lapse> lapses) {
    /**
     * A costly move.
     *
     * @param habit the id of the habit that the move showed, or "" if it showed none
     * @param move the move's index in the round's list of moves
     */
    public record Lapse(int move, String habit, double cost) {}

    /** The version of the cached summaries. Raise it whenever the coach's figures change, to discard the cache. */
    public static final int EDITION = 4;

    public RoundSummary {
        lapses = List.copyOf(lapses);
    }

    /** Returns whether all figures are in their valid ranges. A summary from a hand-edited file may fail this. */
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
