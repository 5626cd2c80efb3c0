package hunch.games.mastermind.solver;

/** A guess and what it costs. The better is the cheaper, then the one that may be the secret, then the lower. */
record Choice(int guess, boolean possible, long cost) {
    /** Worse than any real choice. */
    static final Choice NONE = new Choice(Integer.MAX_VALUE, false, Long.MAX_VALUE / 2);

    /** What a rival must cost less than, to be the better choice. */
    long costToBeat(int other, boolean otherPossible) {
        boolean winsTie = otherPossible == possible ? other < guess : otherPossible;
        return winsTie ? cost + 1 : cost;
    }

    Choice orBetter(int other, boolean otherPossible, long otherCost) {
        return otherCost < costToBeat(other, otherPossible) ? new Choice(other, otherPossible, otherCost) : this;
    }

    Choice orBetter(Choice other) {
        return orBetter(other.guess, other.possible, other.cost);
    }
}
