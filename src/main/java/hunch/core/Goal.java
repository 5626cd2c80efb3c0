package hunch.core;

/** What makes one won round better than another. */
public enum Goal {
    /** The lower score; on a tie, the shorter time. */
    FEWEST,
    /** The higher score; time does not count. */
    MOST,
    /** The shorter time; the score does not count. */
    QUICKEST;

    /** A timed round counts as played after two seconds. Leaving it sooner is not a miss. */
    private static final long THINKING_MILLIS = 2000;

    /** Negative when the first result is the better one, zero on a tie. */
    public int compare(int score, long millis, int otherScore, long otherMillis) {
        if (this == MOST) {
            return Integer.compare(otherScore, score);
        }
        return this == FEWEST && score != otherScore
                ? Integer.compare(score, otherScore)
                : Long.compare(millis, otherMillis);
    }

    /** The figure by which the statistics sort a won round: its score, or its time in seconds. */
    public int figure(int score, long millis) {
        return this == QUICKEST ? (int) Math.min(Integer.MAX_VALUE, millis / 1000) : score;
    }

    /**
     * Where the time is the result, thinking is already play: otherwise one could study a round, leave, and come back.
     */
    public boolean countsAsPlay(long millis) {
        return this == QUICKEST && millis >= THINKING_MILLIS;
    }
}
