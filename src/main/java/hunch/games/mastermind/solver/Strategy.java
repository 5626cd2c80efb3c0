package hunch.games.mastermind.solver;

/**
 * A rule for choosing guesses. A guess splits the possible codes into parts, one for each answer. Any legal code may be
 * chosen; ties go to a code that may be the secret, then to the lowest.
 */
public enum Strategy {
    /** Needs the fewest guesses on average, by searching the whole game. */
    OPTIMAL,
    /** Chooses the guess whose largest part is smallest. */
    KNUTH,
    /** Chooses the guess that makes the most parts. */
    PARTS,
    /** Chooses the guess whose answer gives the most information on average. */
    ENTROPY
}
