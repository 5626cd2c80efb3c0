package hunch.games.mastermind.solver;

/** A way to choose guesses. Any legal code may be chosen; ties go to one that is still possible, then the lowest. */
public enum Strategy {
    /** The fewest guesses on average, found by searching the whole game. */
    OPTIMAL,
    /** The smallest largest part. */
    KNUTH,
    /** The most parts. */
    PARTS,
    /** The most information. */
    ENTROPY
}
