package hunch.games.mastermind.solver;

/**
 * A packed guess with its cost. Of two guesses the cheaper is better; a tie goes to a guess that may be the secret
 * ({@code possible}), and then to the lower code.
 */
record RatedGuess(int guess, boolean possible, long cost) {
    /** A placeholder that every real guess beats. */
    static final RatedGuess NONE = new RatedGuess(Integer.MAX_VALUE, false, Long.MAX_VALUE / 2);

    /** Returns the cost that the guess {@code other} must stay below to beat this one, allowing for the tie rules. */
    long costToBeat(int other, boolean otherPossible) {
        boolean winsTie = otherPossible == possible ? other < guess : otherPossible;
        return winsTie ? cost + 1 : cost;
    }

    RatedGuess orBetter(int other, boolean otherPossible, long otherCost) {
        return otherCost < costToBeat(other, otherPossible) ? new RatedGuess(other, otherPossible, otherCost) : this;
    }

    RatedGuess orBetter(RatedGuess other) {
        return orBetter(other.guess, other.possible, other.cost);
    }
}
