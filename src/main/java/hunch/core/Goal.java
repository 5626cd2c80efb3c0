package hunch.core;

/** What makes one won round better than another. */
public enum Goal {
    /** The lower score; on a tie, the shorter time. */
    FEWEST,
    /** The higher score; time does not count. */
    MOST;

    /** Negative when the first result is the better one, zero on a tie. */
    public int compare(int score, long millis, int otherScore, long otherMillis) {
        if (this == MOST) {
            return Integer.compare(otherScore, score);
        }
        return score != otherScore ? Integer.compare(score, otherScore) : Long.compare(millis, otherMillis);
    }
}
