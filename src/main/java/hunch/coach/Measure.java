package hunch.coach;

/** The unit in which a coach values a position. A position's value is the round's expected final result. */
public enum Measure {
    /** Guesses in all, those already used included, as if there were no limit on them. Fewer is better. */
    GUESSES,
    /** The chance to win, from 0 to 1. */
    CHANCE,
    /** Points in all, those already made included. */
    POINTS;

    /** Only a game with a secret to find is measured in guesses, or by the chance of finding it. */
    public boolean hasSecret() {
        return this != POINTS;
    }

    /** How much better {@code to} is than {@code from}; negative when it is worse. */
    public double gain(double from, double to) {
        return this == GUESSES ? from - to : to - from;
    }
}
