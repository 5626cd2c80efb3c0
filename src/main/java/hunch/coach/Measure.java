package hunch.coach;

/** The unit in which a coach values a position. A position's value is the round's expected final result. */
public enum Measure {
    /** The total number of guesses, including those already used, as if they were unlimited. Fewer is better. */
    GUESSES,
    /** The chance to win, from 0 to 1. */
    CHANCE,
    /** The total points, including those already scored. */
    POINTS;

    /** Returns whether this measure belongs to games in which the player has a secret to find. */
    public boolean hasSecret() {
        return this != POINTS;
    }

    /** Returns how much better {@code to} is than {@code from}; negative when it is worse. */
    public double gain(double from, double to) {
        return this == GUESSES ? from - to : to - from;
    }
}
