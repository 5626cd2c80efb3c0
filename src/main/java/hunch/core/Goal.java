package hunch.core;

/** The rule that decides which of two won rounds is better. */
public enum Goal {
    /** The lower score is better, and the shorter time breaks a tie. */
    FEWEST,
    /** The higher score is better, and time does not count. */
    MOST,
    /** The shorter time is better, and the score does not count. */
    QUICKEST;

    /** A timed round counts as played after two seconds. Leaving it sooner is not a miss. */
    private static final long THINKING_MILLIS = 2000;

    /** Compares two results. Returns a negative number if the first is better, and zero on a tie. */
    public int compare(int score, long millis, int otherScore, long otherMillis) {
        if (this == MOST) {
            return Integer.compare(otherScore, score);
        }
        return this == FEWEST && score != otherScore
                ? Integer.compare(score, otherScore)
                : Long.compare(millis, otherMillis);
    }

    /** Returns the number by which statistics group a won round: its seconds for {@link #QUICKEST}, else its score. */
    public int figure(int score, long millis) {
        return this == QUICKEST ? (int) Math.min(Integer.MAX_VALUE, millis / 1000) : score;
    }

    /**
     * Returns whether spending {@code millis} on a round counts as playing it even without a move. This applies only to
     * {@link #QUICKEST}, where a player could otherwise study a round, leave, and come back for a better time.
     */
    public boolean countsAsPlay(long millis) {
        return this == QUICKEST && millis >= THINKING_MILLIS;
    }
}
