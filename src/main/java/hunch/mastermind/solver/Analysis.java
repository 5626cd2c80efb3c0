package hunch.mastermind.solver;

import hunch.core.Worth;
import hunch.mastermind.Code;

/**
 * Values one position and the guesses in it: exactly where that is quick, and by estimate elsewhere. The results
 * depend on nothing but the position. For one thread; it may hold megabytes, so keep the results and let it go.
 */
public interface Analysis {
    /**
     * What a guess leads to.
     *
     * @param guesses the further guesses to expect, this one included, as if there were no limit on them
     * @param chance of winning within the guesses left
     */
    record Prospect(Code guess, Worth guesses, double chance) {}

    /** The position must hold a code, and there must be a guess left. */
    static Analysis of(Position position, int guessesLeft) {
        return position.size() <= Limits.quick(position.board())
                ? new ExactAnalysis(position, guessesLeft)
                : new EstimatedAnalysis(position, guessesLeft);
    }

    /** The further guesses to expect with best play, as if there were no limit on them. */
    Worth guessesNeeded();

    /** The guess with the best chance to win and, among those, the fewest guesses to expect. */
    Prospect best();

    Prospect prospectOf(Code guess);
}
